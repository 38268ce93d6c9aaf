#include "config.h"

#include "model/world/mg-tile-rows.h"

#include <string.h>

static void
append_number (GString *text, guint number)
{
  if (number >= 10)
    append_number (text, number / 10);
  g_string_append_c (text, '0' + number % 10);
}

GVariant *
mg_tile_rows_encode (const MgMap *map)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GVariantBuilder rows;

  g_variant_builder_init (&rows, G_VARIANT_TYPE_STRING_ARRAY);
  for (int y = 0; y < map->height; y++)
    {
      const guint16 *row = &map->tiles[y * map->width];

      g_string_truncate (text, 0);
      for (int x = 0, end; x < map->width; x = end)
        {
          for (end = x + 1; end < map->width && row[end] == row[x];)
            end++;
          if (x > 0)
            g_string_append_c (text, ' ');
          if (end - x > 1)
            {
              append_number (text, end - x);
              g_string_append_c (text, '*');
            }
          append_number (text, row[x]);
        }
      g_variant_builder_add_value (&rows, g_variant_new_string (text->str));
    }

  return g_variant_builder_end (&rows);
}

static gboolean
decode_row (const MgRecord *map, const char *text, guint16 *row, guint width)
{
  g_autofree char *runs = g_strdup (text);
  char *rest = NULL;
  guint x = 0;

  for (char *run = strtok_r (runs, " ", &rest); run != NULL; run = strtok_r (NULL, " ", &rest))
    {
      char *star = strchr (run, '*'), *end = NULL;
      guint64 count = star != NULL ? g_ascii_strtoull (run, &end, 10) : 1;
      guint index = mg_record_index (map, "legend", star != NULL ? star + 1 : run);

      if (end != star || index > G_MAXUINT16 || count > width - x)
        return FALSE;
      while (count-- > 0)
        row[x++] = index;
    }

  return x == width;
}

guint16 *
mg_tile_rows_decode (const MgRecord *map)
{
  g_autofree const char **rows = mg_record_get_strings (map, "tiles");
  guint width = mg_record_get_integer (map, "width"),
        height = mg_record_get_integer (map, "height");
  g_autofree guint16 *tiles = NULL;

  if (width == 0 || height == 0 || g_strv_length ((char **) rows) != height)
    return NULL;

  tiles = g_new (guint16, (gsize) width * height);
  for (guint y = 0; y < height; y++)
    if (!decode_row (map, rows[y], &tiles[(gsize) y * width], width))
      return NULL;

  return g_steal_pointer (&tiles);
}
