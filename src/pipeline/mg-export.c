#include "config.h"

#include "pipeline/mg-export.h"

#include <glib/gi18n.h>

#include "formats/export/mg-export-json.h"
#include "formats/export/mg-exporters.h"
#include "formats/export/world/mg-export-map.h"
#include "formats/mg-outline-file.h"
#include "formats/mg-text-file.h"
#include "model/mg-text.h"
#include "pipeline/mg-arrange.h"
#include "pipeline/mg-complete.h"

typedef struct
{
  MgExportFormat format;
  GBytes *(*write) (const MgReport *report); /* or, with neither, a map for Tiled */
  GBytes *(*write_map) (const MgWorld *world, const MgMap *map);
} Exporter;

static GBytes *
write_outline (const MgReport *report)
{
  return mg_outline_write (report->adventure->outline);
}

static const Exporter exporters[] = {
  { { "json", N_ ("Game Data"), N_ ("Everything resolved, for a game to read"), TRUE },
    mg_export_json },
  { { "png", N_ ("Picture"), N_ ("The chart in pixels") }, mg_export_png },
  { { "svg", N_ ("Vector Picture"), N_ ("The chart, sharp at any size") }, mg_export_svg },
  { { "pdf", N_ ("Poster"), N_ ("The chart on one page") }, mg_export_pdf },
  { { "tiled.pdf", N_ ("Sheets"), N_ ("The chart on pages to print and join") },
    mg_export_tiled_pdf },
  { { "map.png", N_ ("Map Picture"), N_ ("The world in pixels") }, NULL, mg_export_map_png },
  { { "map.svg", N_ ("Vector Map"), N_ ("The world, sharp at any size") },
    NULL,
    mg_export_map_svg },
  { { "map.pdf", N_ ("Map Poster"), N_ ("The world on one page") }, NULL, mg_export_map_pdf },
  { { "tmj", N_ ("Tiled Map"), N_ ("The world’s tiles and places, with a tileset beside it"),
      TRUE } },
  { { "md", N_ ("Design Document"), N_ ("The walkthrough, hints and items") }, mg_export_markdown },
  { { "csv", N_ ("Dialogue Table"), N_ ("Every line, for translators and actors") },
    mg_export_dialogue_table },
  { { "ink", N_ ("Ink Story"), N_ ("A story that can be played"), TRUE }, mg_export_ink },
  { { "yarn", N_ ("Yarn Spinner Script"), N_ ("A story that can be played"), TRUE },
    mg_export_yarn },
  { { "graphml", N_ ("GraphML"), N_ ("The chart for yEd") }, mg_export_graphml },
  { { "dot", N_ ("DOT"), N_ ("The chart for Graphviz") }, mg_export_dot },
  { { "mmd", N_ ("Mermaid"), N_ ("The chart for wikis and repositories") }, mg_export_mermaid },
  { { "macguffin", N_ ("Completed Outline"), N_ ("The outline with all that was open filled in") },
    write_outline },
};

const MgExportFormat *
mg_export_format_nth (guint index)
{
  return index < G_N_ELEMENTS (exporters) ? &exporters[index].format : NULL;
}

/* The other names that some formats go by. */
static const char *const aliases[][2] = { { "gv", "dot" },
                                          { "mermaid", "mmd" },
                                          { "markdown", "md" } };

static const Exporter *
find_by_suffix (const char *suffix)
{
  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_ascii_strcasecmp (suffix, aliases[i][0]) == 0)
      suffix = aliases[i][1];

  for (guint i = 0; i < G_N_ELEMENTS (exporters); i++)
    if (g_ascii_strcasecmp (suffix, exporters[i].format.suffix) == 0)
      return &exporters[i];

  return NULL;
}

/* The longest suffix wins, so that "chart.tiled.pdf" is tiled. */
static const Exporter *
find_exporter (GFile *file, const char *variant, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GString) known = g_string_new (NULL);

  for (const char *dot = base; (dot = strchr (dot, '.')) != NULL; dot++)
    {
      g_autofree char *suffix =
        variant != NULL ? g_strconcat (variant, dot, NULL) : g_strdup (dot + 1);

      if (find_by_suffix (suffix) != NULL)
        return find_by_suffix (suffix);
    }

  for (guint i = 0; i < G_N_ELEMENTS (exporters); i++)
    {
      const char *suffix = exporters[i].format.suffix;

      if (variant == NULL ? strchr (suffix, '.') == NULL : g_str_has_prefix (suffix, variant))
        g_string_append_printf (known, " .%s", variant != NULL ? strchr (suffix, '.') + 1 : suffix);
    }

  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("The name %s must end in one of these:%s"),
               name, known->str);

  return NULL;
}

const MgExportFormat *
mg_export_format_for_file (GFile *file, GError **error)
{
  const Exporter *exporter = find_exporter (file, NULL, error);

  return exporter != NULL ? &exporter->format : NULL;
}

static gboolean
check_soundness (const MgReport *report, GError **error)
{
  g_autoptr (GString) errors = g_string_new (NULL);

  for (guint i = 0; i < report->n_errors; i++)
    g_string_append_printf (errors, "\n%s", ((MgProblem *) report->problems->pdata[i])->message);

  if (report->n_errors > 0)
    g_set_error (error, MG_ERROR, MG_ERROR_UNSOUND,
                 _ ("A game could not play this adventure. Mend its errors, or export a draft.%s"),
                 errors->str);

  return report->n_errors == 0;
}

static const MgMap *
choose_map (const MgWorld *world, const char *id, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *known = NULL;
  const MgMap *map;

  if (!mg_world_is_grown (world))
    {
      g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID,
                           _ ("There is no map to write. Give the outline a world, and fill it."));
      return NULL;
    }

  map = id != NULL ? mg_world_find_map (world, id) : world->maps->pdata[0];
  if (map != NULL)
    return map;

  for (guint i = 0; i < world->maps->len; i++)
    g_ptr_array_add (ids, (char *) ((MgMap *) world->maps->pdata[i])->id);
  known = mg_text_quote_list (ids, ids->len);
  g_set_error (error, MG_ERROR, MG_ERROR_INVALID, _ ("There is no map “%s”. The world has %s."), id,
               known);

  return NULL;
}

/* Saves the tileset's picture beside the file, as "NAME-tiles.png", and returns the map. */
static GBytes *
write_for_tiled (const MgWorld *world, const MgMap *map, GFile *file, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *stem = g_utf8_make_valid (base, strrchr (base, '.') - base);
  g_autofree char *name = g_strconcat (stem, "-tiles.png", NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) image_file = g_file_get_child (folder, name);
  g_autoptr (GBytes) image = mg_export_tiled_image (map);

  return mg_file_replace (image_file, image, error) ? mg_export_tiled_map (world, map, name) : NULL;
}

static GBytes *
write_map (const Exporter *exporter,
           const MgAdventure *adventure,
           const char *id,
           GFile *file,
           GError **error)
{
  g_autoptr (MgWorld) world = mg_world_new (adventure);
  const MgMap *map = choose_map (world, id, error);

  if (map == NULL)
    return NULL;

  return exporter->write_map != NULL ? exporter->write_map (world, map)
                                     : write_for_tiled (world, map, file, error);
}

gboolean
mg_export (MgOutline *outline,
           GPtrArray *packs,
           GFile *file,
           const MgExportOptions *options,
           MgFillReport *report,
           GCancellable *cancellable,
           GError **error)
{
  MgExportOptions wanted = options != NULL ? *options : (MgExportOptions){ 0 };
  const Exporter *exporter = find_exporter (file, wanted.variant, error);
  g_autoptr (MgOutline) completed = NULL;
  g_autoptr (MgAdventure) adventure = NULL;
  g_autoptr (MgReport) analysis = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (exporter == NULL)
    return FALSE;

  completed = wanted.draft ? mg_arrange (outline, MG_ARRANGE_MISSING, NULL, cancellable, error)
                           : mg_complete (outline, packs, &wanted.fill, report, cancellable, error);
  if (completed == NULL)
    return FALSE;

  adventure = mg_adventure_new (completed);
  analysis = mg_report_new (adventure);
  if (exporter->format.for_game && !wanted.draft && !check_soundness (analysis, error))
    return FALSE;

  bytes = exporter->write != NULL ? exporter->write (analysis)
                                  : write_map (exporter, adventure, wanted.map, file, error);

  return bytes != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         mg_file_replace (file, bytes, error);
}
