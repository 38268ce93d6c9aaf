#include "config.h"

#include "render/mg-alignment.h"

#include "layout/mg-geometry.h"
#include "layout/mg-layout.h"

static int
compare_lefts (gconstpointer a, gconstpointer b)
{
  return (*(MgBox *const *) a)->x - (*(MgBox *const *) b)->x;
}

static GPtrArray *
sort_from_left (MgBox *boxes, guint n_boxes)
{
  GPtrArray *sorted = g_ptr_array_sized_new (n_boxes);

  for (guint i = 0; i < n_boxes; i++)
    g_ptr_array_add (sorted, &boxes[i]);
  g_ptr_array_sort (sorted, compare_lefts);

  return sorted;
}

static void
transpose (MgBox *boxes, guint n_boxes)
{
  for (guint i = 0; i < n_boxes; i++)
    boxes[i] = mg_box_transpose (boxes[i]);
}

static void
space_evenly (MgBox *boxes, guint n_boxes, MgBox span)
{
  g_autoptr (GPtrArray) sorted = sort_from_left (boxes, n_boxes);
  double gap = span.width, x = span.x;

  for (guint i = 0; i < n_boxes; i++)
    gap -= boxes[i].width;
  gap = MAX (gap / (n_boxes - 1), MG_LAYOUT_NODE_GAP);

  for (guint i = 0; i < n_boxes; i++)
    {
      MgBox *box = sorted->pdata[i];

      box->x = (int) floor (x + 0.5);
      x += box->width + gap;
    }
}

static void
push_apart (MgBox *boxes, guint n_boxes)
{
  g_autoptr (GPtrArray) sorted = sort_from_left (boxes, n_boxes);

  for (guint i = 1; i < n_boxes; i++)
    {
      MgBox *before = sorted->pdata[i - 1], *box = sorted->pdata[i];

      if (box->x < mg_box_right (*before))
        box->x = mg_box_right (*before) + MG_LAYOUT_NODE_GAP;
    }
}

void
mg_align_boxes (MgBox *boxes, guint n_boxes, MgAlignment alignment, gboolean vertically)
{
  MgBox span;

  if (n_boxes < 2)
    return;

  if (vertically)
    transpose (boxes, n_boxes);

  span = boxes[0];
  for (guint i = 1; i < n_boxes; i++)
    span = mg_box_union (span, boxes[i]);

  if (alignment == MG_ALIGN_SPACE_EVENLY)
    space_evenly (boxes, n_boxes, span);
  else
    for (guint i = 0; i < n_boxes; i++)
      boxes[i].x = span.x + (span.width - boxes[i].width) * (int) alignment / MG_ALIGN_END;

  transpose (boxes, n_boxes);
  if (alignment != MG_ALIGN_SPACE_EVENLY)
    push_apart (boxes, n_boxes);
  if (!vertically)
    transpose (boxes, n_boxes);
}
