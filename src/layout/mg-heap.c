#include "config.h"

#include "layout/mg-heap.h"

GArray *
mg_heap_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MgHeapEntry));
}

void
mg_heap_push (GArray *heap, int key, guint value)
{
  guint at = heap->len;
  MgHeapEntry *entries;

  g_array_set_size (heap, at + 1);
  entries = &g_array_index (heap, MgHeapEntry, 0);

  for (; at > 0 && entries[(at - 1) / 2].key > key; at = (at - 1) / 2)
    entries[at] = entries[(at - 1) / 2];
  entries[at] = (MgHeapEntry){ key, value };
}

MgHeapEntry
mg_heap_pop (GArray *heap)
{
  MgHeapEntry *entries = &g_array_index (heap, MgHeapEntry, 0);
  MgHeapEntry least, last;
  guint at = 0;

  g_return_val_if_fail (heap->len > 0, ((MgHeapEntry){ 0 }));

  least = entries[0];
  last = entries[heap->len - 1];
  for (guint child = 1; child < heap->len - 1; at = child, child = 2 * child + 1)
    {
      if (entries[child + 1].key < entries[child].key)
        child++;
      if (entries[child].key >= last.key)
        break;
      entries[at] = entries[child];
    }
  entries[at] = last;
  g_array_set_size (heap, heap->len - 1);

  return least;
}
