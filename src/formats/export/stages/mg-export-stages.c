#include "config.h"

#include "formats/export/stages/mg-export-stages.h"

#include "formats/export/mg-export-json.h"
#include "model/world/stages/mg-network.h"

static void
write_choice (MgJsonWriter *writer, const MgRecordType *type, const char *member, guint choice)
{
  mg_json_string (writer, member, mg_record_type_find (type, member)->choices[choice].name);
}

static void
write_side (MgJsonWriter *writer, const MgRecord *stage, const char *member)
{
  if (mg_record_get (stage, member) != NULL)
    mg_json_integer (writer, member, mg_record_get_integer (stage, member));
  else
    mg_json_string (writer, member, NULL);
}

static void
write_puzzle (MgJsonWriter *writer, const char *name, const MgNetwork *network, guint puzzle)
{
  mg_json_string (writer, name, puzzle != MG_NONE ? network->adventure->puzzles[puzzle].id : NULL);
}

static void
write_destination (MgJsonWriter *writer, const MgNetwork *network, MgDestination to)
{
  mg_json_string (writer, "stage", to.stage != MG_NONE ? network->stages[to.stage].id : NULL);
  mg_json_string (writer, "entrance", to.entrance != NULL ? mg_record_get_id (to.entrance) : NULL);
}

static void
write_entrance (MgJsonWriter *writer, const MgRecord *entrance)
{
  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "id", mg_record_get_id (entrance));
  mg_json_point (writer, "at", mg_record_get_point (entrance, "at"));
  mg_json_end (writer);
}

static void
write_trigger (MgJsonWriter *writer, const MgNetwork *network, const MgTrigger *trigger)
{
  g_autoptr (GPtrArray) script = trigger->action == MG_ACTION_SCRIPT
                                   ? mg_network_dup_script (network, trigger)
                                   : g_ptr_array_new ();
  guint n_tiles;
  const MgPoint *tiles = mg_record_get_points (trigger->record, "tiles", &n_tiles);

  mg_json_begin_object (writer, NULL, MG_JSON_ROW);
  mg_json_string (writer, "id", trigger->id);
  mg_json_points (writer, "tiles", tiles, n_tiles);

  mg_json_begin_array (writer, "when", MG_JSON_ROW);
  for (guint i = 0; i < trigger->when.len; i++)
    mg_json_string (writer, NULL, network->adventure->items[trigger->when.at[i]].id);
  mg_json_end (writer);

  write_puzzle (writer, "puzzle", network, trigger->puzzle);
  mg_json_boolean (writer, "once", mg_record_get_boolean (trigger->record, "once"));
  write_choice (writer, &mg_trigger_type, "action", trigger->action);
  write_destination (writer, network, trigger->to);
  mg_json_lines (writer, "script", script);
  if (trigger->action == MG_ACTION_SCRIPT)
    mg_json_boolean (writer, "lock_input", mg_record_get_boolean (trigger->record, "lock_input"));
  else
    mg_json_string (writer, "lock_input", NULL);
  mg_json_end (writer);
}

static void
write_stage (MgJsonWriter *writer, const MgNetwork *network, const MgStage *stage)
{
  const char *site = stage->site != NULL ? mg_record_get_id (stage->site) : NULL;

  mg_json_begin_object (writer, NULL, MG_JSON_BLOCK);
  mg_json_string (writer, "id", stage->id);
  mg_json_string (writer, "name", stage->name);
  write_choice (writer, &mg_stage_type, "kind", stage->kind);
  mg_json_string (writer, "map", stage->kind == MG_STAGE_MAP ? site : NULL);
  mg_json_string (writer, "place", stage->kind != MG_STAGE_MAP ? site : NULL);
  write_side (writer, stage->record, "width");
  write_side (writer, stage->record, "height");

  mg_json_begin_array (writer, "puzzles", MG_JSON_ROW);
  for (guint i = 0; i < stage->puzzles.len; i++)
    if (network->stages + network->stage_of[stage->puzzles.at[i]] == stage)
      write_puzzle (writer, NULL, network, stage->puzzles.at[i]);
  mg_json_end (writer);

  write_choice (writer, &mg_stage_type, "leave", stage->leave);
  write_puzzle (writer, "completed_by", network, stage->completed_by);

  mg_json_begin_array (writer, "entrances", MG_JSON_BLOCK);
  for (guint i = 0; i < mg_record_count (stage->record, "entrances"); i++)
    write_entrance (writer, mg_record_nth (stage->record, "entrances", i));
  mg_json_end (writer);

  mg_json_begin_array (writer, "triggers", MG_JSON_BLOCK);
  for (guint i = 0; i < stage->n_triggers; i++)
    write_trigger (writer, network, &network->triggers[stage->first_trigger + i]);
  mg_json_end (writer);

  mg_json_end (writer);
}

void
mg_json_stages (MgJsonWriter *writer, const MgAdventure *adventure)
{
  g_autoptr (MgNetwork) network = mg_network_new (adventure);

  mg_json_begin_array (writer, "stages", MG_JSON_BLOCK);
  for (guint i = 0; i < network->n_stages; i++)
    write_stage (writer, network, &network->stages[i]);
  mg_json_end (writer);

  if (network->start.stage == MG_NONE)
    {
      mg_json_string (writer, "start", NULL);
      return;
    }

  mg_json_begin_object (writer, "start", MG_JSON_ROW);
  write_destination (writer, network, network->start);
  mg_json_end (writer);
}
