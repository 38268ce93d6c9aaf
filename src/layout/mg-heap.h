/* A priority queue of numbers, for shortest paths. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  int key;
  guint value;
} MgHeapEntry;

/* The heap is a GArray of MgHeapEntry, and the least key leaves it first. */
GArray *mg_heap_new (void);
void mg_heap_push (GArray *heap, int key, guint value);
MgHeapEntry mg_heap_pop (GArray *heap);

G_END_DECLS
