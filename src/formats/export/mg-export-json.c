#include "config.h"

#include "formats/export/mg-export-json.h"

#include <math.h>

#include "formats/export/mg-export-support.h"
#include "formats/export/stages/mg-export-stages.h"
#include "formats/export/world/mg-export-maps.h"
#include "layout/mg-curve.h"

#define EXPORT_VERSION 1

void
mg_json_lines (MgJsonWriter *writer, const char *name, const GPtrArray *lines)
{
  mg_json_begin_array (writer, name, MG_JSON_BLOCK);

  for (guint i = 0; i < lines->len; i++)
    {
      const MgLine *line = lines->pdata[i];

      mg_json_begin_object (writer, NULL, MG_JSON_ROW);
      if (line->options == NULL)
        {
          mg_json_string (writer, "speaker", line->speaker);
          mg_json_string (writer, "text", line->text);
          mg_json_end (writer);
          continue;
        }

      mg_json_begin_array (writer, "choices", MG_JSON_ROW);
      for (guint k = 0; k < line->options->len; k++)
        {
          const MgOption *option = line->options->pdata[k];

          mg_json_begin_object (writer, NULL, MG_JSON_ROW);
          mg_json_string (writer, "text", option->text);
          mg_json_lines (writer, "lines", option->lines);
          mg_json_end (writer);
        }
      mg_json_end (writer);
      mg_json_end (writer);
    }

  mg_json_end (writer);
}

static const char *
get_item_id (const MgAdventure *adventure, guint item)
{
  return item != MG_NONE ? adventure->items[item].id : NULL;
}

static const char *
get_id (const MgRecord *record)
{
  return record != NULL ? mg_record_get_id (record) : NULL;
}

static void
write_tags (MgJsonWriter *writer, const MgRecord *record)
{
  g_autofree const char **tags = mg_record_get_strings (record, "tags");

  mg_json_strings (writer, "tags", tags);
}

static void
write_act (MgJsonWriter *writer, const MgAct *act)
{
  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "id", act->id);
  mg_json_string (writer, "title", act->title);
  mg_json_string (writer, "setting", act->setting);
  mg_json_string (writer, "color", act->color);
  mg_json_end (writer);
}

/* The variables "a" and "the" are names, and so may have placeholders. */
static void
write_item_variables (MgJsonWriter *writer, const MgItem *item)
{
  GVariantIter iter;
  const char *name;
  GVariant *value;

  mg_json_begin_object (writer, "vars", MG_JSON_ROW);
  g_variant_iter_init (&iter, item->vars);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    {
      g_autofree char *text = NULL;

      if ((g_str_equal (name, "a") || g_str_equal (name, "the")) &&
          g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
        text = mg_text_expand (g_variant_get_string (value, NULL), MG_EXPAND_NAME,
                               mg_placeholder_append_variable, item->vars);

      if (text != NULL)
        mg_json_string (writer, name, text);
      else
        mg_json_value (writer, name, value);
    }
  mg_json_end (writer);
}

static void
write_item (MgJsonWriter *writer, const MgItem *item)
{
  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "id", item->id);
  mg_json_string (writer, "name", item->name);
  mg_json_string (writer, "kind", mg_record_get_text (item->record, "kind"));
  write_tags (writer, item->record);
  mg_json_boolean (writer, "reusable", item->reusable);
  write_item_variables (writer, item);
  mg_json_string (writer, "source", item->source);
  mg_json_end (writer);
}

static void
write_need (MgJsonWriter *writer, const MgAdventure *adventure, const MgNeed *need)
{
  g_autoptr (GHashTable) listed = need->links.len > 1 ? g_hash_table_new (NULL, NULL) : NULL;

  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "id", need->id);
  mg_json_string (writer, "slot", get_id (need->slot));

  mg_json_begin_array (writer, "items", MG_JSON_ROW);
  for (guint i = 0; i < need->links.len; i++)
    {
      const char *item = get_item_id (adventure, adventure->links[need->links.at[i]].item);

      if (item != NULL && (listed == NULL || g_hash_table_add (listed, (gpointer) item)))
        mg_json_string (writer, NULL, item);
    }
  mg_json_end (writer);

  mg_json_integer (writer, "count", need->count);
  mg_json_boolean (writer, "keep", need->keep);
  mg_json_boolean (writer, "reveals", need->reveals);
  mg_json_end (writer);
}

static void
write_give (MgJsonWriter *writer, const MgAdventure *adventure, const MgGive *give)
{
  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "id", give->id);
  mg_json_string (writer, "slot", get_id (give->slot));
  mg_json_string (writer, "item", get_item_id (adventure, give->item));
  mg_json_integer (writer, "count", give->count);
  mg_json_end (writer);
}

static void
write_dialogue (MgJsonWriter *writer, const MgAdventure *adventure, guint puzzle)
{
  g_autoptr (GVariant) scripts = mg_adventure_dup_scripts (adventure, puzzle);
  GVariantIter iter;
  const char *name;
  GVariant *script;

  mg_json_begin_object (writer, "dialogue", MG_JSON_BLOCK);
  g_variant_iter_init (&iter, scripts);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &script))
    {
      g_autoptr (GPtrArray) lines =
        mg_adventure_parse_script (adventure, puzzle, g_variant_get_string (script, NULL));

      mg_json_lines (writer, name, lines);
    }
  mg_json_end (writer);
}

static void
write_puzzle (MgJsonWriter *writer, const MgAdventure *adventure, guint index)
{
  const MgPuzzle *puzzle = &adventure->puzzles[index];

  mg_json_begin_object (writer, NULL, MG_JSON_BLOCK);
  mg_json_string (writer, "id", puzzle->id);
  mg_json_string (writer, "title", puzzle->title);
  mg_json_string (writer, "kind", mg_puzzle_get_kind_name (puzzle));
  mg_json_boolean (writer, "optional", puzzle->optional);
  mg_json_string (writer, "template", get_id (puzzle->template));
  mg_json_string (writer, "act", puzzle->act != MG_NONE ? adventure->acts[puzzle->act].id : NULL);
  mg_json_string (writer, "setting", puzzle->setting);
  mg_json_string (writer, "place", puzzle->place);
  write_tags (writer, puzzle->record);
  mg_json_value (writer, "vars", puzzle->vars);
  mg_json_string (writer, "notes", puzzle->notes);

  mg_json_begin_array (writer, "needs", MG_JSON_BLOCK);
  for (guint i = 0; i < puzzle->n_needs; i++)
    write_need (writer, adventure, &adventure->needs[puzzle->first_need + i]);
  mg_json_end (writer);

  mg_json_begin_array (writer, "gives", MG_JSON_BLOCK);
  for (guint i = 0; i < puzzle->n_gives; i++)
    write_give (writer, adventure, &adventure->gives[puzzle->first_give + i]);
  mg_json_end (writer);

  write_dialogue (writer, adventure, index);
  mg_json_box (writer, "box", &puzzle->box);
  mg_json_end (writer);
}

static void
write_route (MgJsonWriter *writer, const MgLink *link)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (MgCurvePoint));

  if (link->n_route > 1)
    mg_curve_flatten (link->route, link->n_route, line);

  /* In whole numbers, lines that run side by side would seem to cross. */
  mg_json_begin_array (writer, "route", MG_JSON_ROW);
  for (guint i = 0; i < line->len; i++)
    {
      mg_json_begin_array (writer, NULL, MG_JSON_ROW);
      mg_json_hundredths (writer, NULL, llround (g_array_index (line, MgCurvePoint, i).x * 100));
      mg_json_hundredths (writer, NULL, llround (g_array_index (line, MgCurvePoint, i).y * 100));
      mg_json_end (writer);
    }
  mg_json_end (writer);
}

static void
write_link (MgJsonWriter *writer, const MgAdventure *adventure, const MgLink *link)
{
  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "from", adventure->puzzles[link->from].id);
  mg_json_string (writer, "give", adventure->gives[link->give].id);
  mg_json_string (writer, "to", adventure->puzzles[link->to].id);
  mg_json_string (writer, "need", adventure->needs[link->need].id);
  mg_json_string (writer, "item", get_item_id (adventure, link->item));
  write_route (writer, link);
  mg_json_box (writer, "label", link->item != MG_NONE ? link->label : NULL);
  mg_json_end (writer);
}

static void
write_chart (MgJsonWriter *writer, const MgAdventure *adventure)
{
  mg_json_begin_array (writer, "acts", MG_JSON_BLOCK);
  for (guint i = 0; i < adventure->n_acts; i++)
    write_act (writer, &adventure->acts[i]);
  mg_json_end (writer);

  mg_json_begin_array (writer, "items", MG_JSON_BLOCK);
  for (guint i = 0; i < adventure->n_items; i++)
    if (adventure->items[i].gives.len > 0)
      write_item (writer, &adventure->items[i]);
  mg_json_end (writer);

  mg_json_begin_array (writer, "puzzles", MG_JSON_BLOCK);
  for (guint i = 0; i < adventure->n_puzzles; i++)
    write_puzzle (writer, adventure, i);
  mg_json_end (writer);

  mg_json_begin_array (writer, "links", MG_JSON_BLOCK);
  for (guint i = 0; i < adventure->n_links; i++)
    write_link (writer, adventure, &adventure->links[i]);
  mg_json_end (writer);
}

GBytes *
mg_export_json (const MgReport *report)
{
  g_autoptr (MgWorld) world = mg_world_new (report->adventure);
  g_autoptr (MgJsonWriter) writer = mg_json_writer_new ();
  const MgAdventure *adventure = report->adventure;
  const GArray *walkthrough = report->exploration->walkthrough;

  mg_json_begin_object (writer, NULL, MG_JSON_BLOCK);
  mg_json_string (writer, "format", "macguffin-adventure");
  mg_json_integer (writer, "version", EXPORT_VERSION);
  mg_json_string (writer, "title", adventure->title);
  mg_json_integer (writer, "seed", adventure->seed);
  mg_json_string (writer, "goal",
                  adventure->goal != MG_NONE ? adventure->puzzles[adventure->goal].id : NULL);
  write_chart (writer, adventure);

  mg_json_begin_array (writer, "walkthrough", MG_JSON_BLOCK);
  for (guint i = 0; i < walkthrough->len; i++)
    mg_json_string (writer, NULL, adventure->puzzles[g_array_index (walkthrough, guint, i)].id);
  mg_json_end (writer);

  mg_export_write_maps (writer, world);
  mg_json_stages (writer, adventure);
  mg_json_end (writer);

  return mg_json_writer_finish (writer);
}
