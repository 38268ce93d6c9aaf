#include "config.h"

#include "app/canvas/mg-tile-cache.h"

#include "layout/mg-geometry.h"
#include "model/mg-limits.h"

#include <time.h>

#define TILE_SIDE 192     /* in the widget's pixels */
#define PAINT_BUDGET 7000 /* microseconds a frame */
#define STRETCHED_BUDGET 4000
#define SPARE_TILES 3       /* how far outside the view tiles are kept */
#define SETTLING_TIME 90000 /* after which a zoom is taken to have ended */

/* How far tiles are stretched during a zoom, and how much smaller new ones are painted in a zoom
 * out. */
#define LEAST_STRETCH 0.6
#define MOST_STRETCH 2.5
#define ROOM_TO_SHRINK 0.8

typedef struct
{
  MgPoint at;       /* in tiles */
  MgBitmap *bitmap; /* NULL if there is nothing in it */
  guint64 fingerprint;
  gboolean doubted;
} Tile;

/* The tiles of one zoom. */
typedef struct
{
  GHashTable *tiles;
  double zoom;
  int density;
  gboolean was_whole; /* whether it has ever filled the view */
} Sheet;

struct _MgTileCache
{
  MgViewport *viewport;
  MgTilePaintFunc paint;
  MgTileFingerprintFunc fingerprint;
  gpointer data;

  Sheet sheet, backdrop;
  double last_zoom;
  gint64 zoomed_time;
  guint redraw_source;
};

/* How a sheet lies in the widget. */
typedef struct
{
  MgCurvePoint offset;
  double side; /* of a tile */
} Placement;

static guint
hash_tile (gconstpointer key)
{
  const MgPoint *at = key;

  return (guint) at->x * 92821U + (guint) at->y;
}

static gboolean
tiles_equal (gconstpointer a, gconstpointer b)
{
  const MgPoint *one = a, *other = b;

  return one->x == other->x && one->y == other->y;
}

static void
free_tile (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->bitmap, mg_bitmap_free);
  g_free (tile);
}

MgTileCache *
mg_tile_cache_new (MgViewport *viewport,
                   MgTilePaintFunc paint,
                   MgTileFingerprintFunc fingerprint,
                   gpointer data)
{
  MgTileCache *self = g_new0 (MgTileCache, 1);

  *self = (MgTileCache){ viewport, paint, fingerprint, data };
  self->sheet.tiles = g_hash_table_new_full (hash_tile, tiles_equal, free_tile, NULL);
  self->backdrop.tiles = g_hash_table_new_full (hash_tile, tiles_equal, free_tile, NULL);

  return self;
}

void
mg_tile_cache_free (MgTileCache *self)
{
  g_clear_handle_id (&self->redraw_source, g_source_remove);
  g_hash_table_unref (self->sheet.tiles);
  g_hash_table_unref (self->backdrop.tiles);
  g_free (self);
}

void
mg_tile_cache_doubt (MgTileCache *self)
{
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, self->sheet.tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL))
    tile->doubted = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self->viewport));
}

void
mg_tile_cache_clear (MgTileCache *self)
{
  g_hash_table_remove_all (self->sheet.tiles);
  g_hash_table_remove_all (self->backdrop.tiles);
  self->sheet.zoom = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self->viewport));
}

static MgBitmap *
paint_tile (MgTileCache *self, MgPoint at)
{
  const Sheet *sheet = &self->sheet;
  int side = TILE_SIDE * sheet->density;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, sheet->density, sheet->density);
  cr = cairo_create (surface);
  cairo_translate (cr, -(double) at.x * TILE_SIDE, -(double) at.y * TILE_SIDE);
  cairo_scale (cr, sheet->zoom, sheet->zoom);
  self->paint (self->data, cr, sheet->zoom);
  cairo_destroy (cr);

  return mg_bitmap_new (surface);
}

static int
to_coordinate (double value)
{
  return (int) floor (CLAMP (value, -4.0 * MG_MAX_COORDINATE, 4.0 * MG_MAX_COORDINATE));
}

static void
refresh_tile (MgTileCache *self, MgPoint at)
{
  double side = TILE_SIDE / self->sheet.zoom;
  MgBox area = { to_coordinate (at.x * side), to_coordinate (at.y * side), to_coordinate (side + 2),
                 to_coordinate (side + 2) };
  guint64 fingerprint = self->fingerprint (self->data, area, self->sheet.zoom);
  Tile *tile = g_hash_table_lookup (self->sheet.tiles, &at);

  if (tile == NULL)
    {
      tile = g_new0 (Tile, 1);
      tile->at = at;
      g_hash_table_add (self->sheet.tiles, tile);
    }

  if (tile->fingerprint != fingerprint)
    {
      g_clear_pointer (&tile->bitmap, mg_bitmap_free);
      tile->bitmap = fingerprint != 0 ? paint_tile (self, at) : NULL;
    }
  tile->fingerprint = fingerprint;
  tile->doubted = FALSE;
}

/* Starts a new sheet when the zoom has settled, or has gone too far to stretch this one. */
static void
choose_sheet (MgTileCache *self, double zoom, gint64 now)
{
  int density = gtk_widget_get_scale_factor (GTK_WIDGET (self->viewport));
  double stretch = self->sheet.zoom > 0 ? zoom / self->sheet.zoom : 0;
  gboolean zooming;

  if (zoom != self->last_zoom && self->sheet.zoom > 0)
    self->zoomed_time = now;
  self->last_zoom = zoom;
  zooming = now - self->zoomed_time < SETTLING_TIME;

  if (density == self->sheet.density &&
      (zoom == self->sheet.zoom ||
       (zooming && stretch >= LEAST_STRETCH && stretch <= MOST_STRETCH)))
    return;

  if (self->sheet.was_whole || g_hash_table_size (self->backdrop.tiles) == 0)
    {
      Sheet older = self->backdrop;

      self->backdrop = self->sheet;
      self->sheet = older;
    }

  g_hash_table_remove_all (self->sheet.tiles);
  self->sheet.zoom = zooming && stretch > 0 && stretch < 1 ? zoom * ROOM_TO_SHRINK : zoom;
  self->sheet.density = density;
  self->sheet.was_whole = FALSE;
}

static Placement
place_sheet (MgTileCache *self, const Sheet *sheet)
{
  MgCurvePoint offset = mg_viewport_get_offset (self->viewport);

  return (Placement){ offset, TILE_SIDE * mg_viewport_get_zoom (self->viewport) / sheet->zoom };
}

/* Its sides are on whole pixels, so that stretched tiles meet without a seam. */
static graphene_rect_t
place_tile (Placement placement, MgPoint at)
{
  double left = round (at.x * placement.side - placement.offset.x);
  double top = round (at.y * placement.side - placement.offset.y);
  double right = round ((at.x + 1) * placement.side - placement.offset.x);
  double bottom = round ((at.y + 1) * placement.side - placement.offset.y);

  return GRAPHENE_RECT_INIT (left, top, right - left, bottom - top);
}

/* In tiles. */
static MgBox
find_range (MgTileCache *self, Placement placement)
{
  GtkWidget *widget = GTK_WIDGET (self->viewport);
  MgBox range = { (int) floor (placement.offset.x / placement.side),
                  (int) floor (placement.offset.y / placement.side) };

  range.width =
    (int) ceil ((placement.offset.x + gtk_widget_get_width (widget)) / placement.side) - range.x;
  range.height =
    (int) ceil ((placement.offset.y + gtk_widget_get_height (widget)) / placement.side) - range.y;

  return range;
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const MgPoint *one = a, *other = b, *centre = data;

  return ABS (one->x - centre->x) + ABS (one->y - centre->y) - ABS (other->x - centre->x) -
         ABS (other->y - centre->y);
}

/* The budget is of work: on a busy machine, one of time would leave a tile for each frame. */
static gint64
read_work_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

/* Works from the middle out, and returns whether it finished. */
static gboolean
refresh_range (MgTileCache *self, MgBox range, gint64 budget)
{
  gint64 deadline = read_work_clock () + budget;
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (MgPoint));
  MgPoint centre = mg_box_centre (range);
  guint done = 0;

  for (MgPoint at = { .y = range.y }; at.y < mg_box_bottom (range); at.y++)
    for (at.x = range.x; at.x < mg_box_right (range); at.x++)
      {
        const Tile *tile = g_hash_table_lookup (self->sheet.tiles, &at);

        if (tile == NULL || tile->doubted)
          g_array_append_val (wanted, at);
      }

  g_array_sort_with_data (wanted, compare_distances, &centre);
  while (done < wanted->len && (done == 0 || read_work_clock () < deadline))
    refresh_tile (self, g_array_index (wanted, MgPoint, done++));

  return done == wanted->len;
}

static gboolean
is_outside (gpointer key, gpointer value, gpointer range)
{
  return !mg_box_overlaps (mg_box_around (((Tile *) key)->at, 1, 1), *(MgBox *) range);
}

static void
snapshot_backdrop (MgTileCache *self, GtkSnapshot *snapshot, const graphene_rect_t *gap)
{
  GHashTableIter iter;
  Tile *tile;

  gtk_snapshot_push_clip (snapshot, gap);
  g_hash_table_iter_init (&iter, self->backdrop.tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL))
    {
      graphene_rect_t place = place_tile (place_sheet (self, &self->backdrop), tile->at);

      if (tile->bitmap != NULL && graphene_rect_intersection (&place, gap, NULL))
        mg_bitmap_snapshot (tile->bitmap, GTK_WIDGET (self->viewport), snapshot, &place);
    }
  gtk_snapshot_pop (snapshot);
}

static void
redraw_cb (gpointer data)
{
  MgTileCache *self = data;

  self->redraw_source = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self->viewport));
}

void
mg_tile_cache_snapshot (MgTileCache *self, GtkSnapshot *snapshot)
{
  double zoom = mg_viewport_get_zoom (self->viewport);
  Placement placement;
  MgBox range, kept;
  gboolean whole;

  choose_sheet (self, zoom, g_get_monotonic_time ());
  placement = place_sheet (self, &self->sheet);
  range = find_range (self, placement);
  kept = mg_box_grow (range, SPARE_TILES);
  g_hash_table_foreach_remove (self->sheet.tiles, is_outside, &kept);

  whole = refresh_range (self, range, zoom == self->sheet.zoom ? PAINT_BUDGET : STRETCHED_BUDGET);
  self->sheet.was_whole |= whole;
  if (whole && zoom == self->sheet.zoom)
    g_hash_table_remove_all (self->backdrop.tiles);

  for (MgPoint at = { .y = range.y }; at.y < mg_box_bottom (range); at.y++)
    for (at.x = range.x; at.x < mg_box_right (range); at.x++)
      {
        const Tile *tile = g_hash_table_lookup (self->sheet.tiles, &at);
        graphene_rect_t place = place_tile (placement, at);

        if (tile == NULL)
          snapshot_backdrop (self, snapshot, &place);
        else if (tile->bitmap != NULL)
          mg_bitmap_snapshot (tile->bitmap, GTK_WIDGET (self->viewport), snapshot, &place);
      }

  g_clear_handle_id (&self->redraw_source, g_source_remove);
  if (!whole || zoom != self->sheet.zoom)
    self->redraw_source = g_timeout_add_once (whole ? SETTLING_TIME / 1000 : 0, redraw_cb, self);
}
