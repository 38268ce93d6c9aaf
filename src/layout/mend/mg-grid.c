/* A spatial hash, so that memory follows the number of boxes and not the area that they cover. */

#include "config.h"

#include "layout/mend/mg-grid.h"

#include "layout/mg-geometry.h"

#define CELL_BITS 8
#define FIRST_BUCKETS 256
#define MOST_CELLS 256 /* a box that covers more is looked at by every search */
#define MOST_FOUND 256 /* keeps a heap of boxes in one place from taking quadratic time */

typedef struct
{
  MgGridItem item;
  MgPoint cell;
  guint next;
} Entry;

struct _MgGrid
{
  GArray *entries; /* one for each cell that a box covers */
  GArray *giants;
  guint *buckets;
  guint n_buckets;
  MgGridItem found[MOST_FOUND];
  guint n_found;
};

static inline MgPoint
cell_at (int x, int y)
{
  /* Offset, as shifting a negative number is not portable. */
  return (MgPoint){ (int) (((guint) x + (1u << 31)) >> CELL_BITS),
                    (int) (((guint) y + (1u << 31)) >> CELL_BITS) };
}

static inline guint *
bucket_of (const MgGrid *self, MgPoint cell)
{
  return &self->buckets[((guint) cell.x * 40503u + (guint) cell.y) & (self->n_buckets - 1)];
}

static void
link_entry (MgGrid *self, guint index)
{
  Entry *entry = &g_array_index (self->entries, Entry, index);

  entry->next = *bucket_of (self, entry->cell);
  *bucket_of (self, entry->cell) = index;
}

static void
resize (MgGrid *self, guint n_buckets)
{
  self->n_buckets = n_buckets;
  self->buckets = g_renew (guint, self->buckets, n_buckets);
  memset (self->buckets, 0xff, n_buckets * sizeof (guint));
  for (guint i = 0; i < self->entries->len; i++)
    link_entry (self, i);
}

MgGrid *
mg_grid_new (void)
{
  MgGrid *self = g_new0 (MgGrid, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->giants = g_array_new (FALSE, FALSE, sizeof (MgGridItem));
  resize (self, FIRST_BUCKETS);

  return self;
}

void
mg_grid_free (MgGrid *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->entries);
  g_array_unref (self->giants);
  g_free (self->buckets);
  g_free (self);
}

static gint64
count_cells (MgPoint first, MgPoint last)
{
  return (gint64) (last.x - first.x + 1) * (last.y - first.y + 1);
}

void
mg_grid_add (MgGrid *self, MgBox box, guint value)
{
  MgPoint first = cell_at (box.x, box.y);
  MgPoint last = cell_at (mg_box_right (box), mg_box_bottom (box));
  Entry entry = { { box, value } };

  if (count_cells (first, last) > MOST_CELLS)
    {
      g_array_append_val (self->giants, entry.item);
      return;
    }

  for (entry.cell.x = first.x; entry.cell.x <= last.x; entry.cell.x++)
    for (entry.cell.y = first.y; entry.cell.y <= last.y; entry.cell.y++)
      {
        g_array_append_val (self->entries, entry);
        link_entry (self, self->entries->len - 1);
      }

  if (self->entries->len > self->n_buckets)
    resize (self, 4 * self->n_buckets);
}

/* A box is reported from one cell only: the one that holds the corner of the overlap. */
static inline void
consider (MgGrid *self, const Entry *entry, MgBox area, MgPoint cell)
{
  MgBox box = entry->item.box;
  MgPoint corner = cell_at (MAX (box.x, area.x), MAX (box.y, area.y));

  if (mg_box_overlaps (box, area) && corner.x == cell.x && corner.y == cell.y &&
      entry->cell.x == cell.x && entry->cell.y == cell.y)
    self->found[self->n_found++] = entry->item;
}

guint
mg_grid_find (MgGrid *self, MgBox area, const MgGridItem **found)
{
  MgPoint first = cell_at (area.x, area.y);
  MgPoint last = cell_at (mg_box_right (area), mg_box_bottom (area));
  const Entry *entries = (const Entry *) (gconstpointer) self->entries->data;

  self->n_found = 0;
  if (found != NULL)
    *found = self->found;

  for (guint i = 0; i < self->giants->len && self->n_found < MOST_FOUND; i++)
    if (mg_box_overlaps (g_array_index (self->giants, MgGridItem, i).box, area))
      self->found[self->n_found++] = g_array_index (self->giants, MgGridItem, i);

  if (count_cells (first, last) > self->entries->len)
    {
      for (guint i = 0; i < self->entries->len && self->n_found < MOST_FOUND; i++)
        consider (self, &entries[i], area, entries[i].cell);
      return self->n_found;
    }

  for (MgPoint cell = first; cell.x <= last.x; cell.x++)
    for (cell.y = first.y; cell.y <= last.y; cell.y++)
      for (guint i = *bucket_of (self, cell); i != MG_NONE && self->n_found < MOST_FOUND;
           i = entries[i].next)
        consider (self, &entries[i], area, cell);

  return self->n_found;
}
