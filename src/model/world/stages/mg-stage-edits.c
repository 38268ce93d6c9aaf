#include "config.h"

#include "model/world/stages/mg-stage-edits.h"

#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "model/world/stages/mg-stage-types.h"

static char *
add_child (MgBuilder *self, const char *parent_path, const char *list, const char *hint)
{
  MgRecord *parent = mg_builder_edit (self, parent_path);
  g_autofree char *id = NULL;

  g_return_val_if_fail (parent != NULL, NULL);

  id = mg_record_make_id (parent, list, hint);
  mg_record_add (parent, list, id);
  mg_builder_claim (self, parent_path);

  return mg_path_new (parent_path, list, id, NULL);
}

char *
mg_builder_add_stage (MgBuilder *self, const char *name, const MgPoint *position)
{
  char *path = add_child (self, "world", "stages", name);

  mg_builder_pin_text (self, path, "name", name);
  if (position != NULL)
    mg_builder_pin (self, path, "position", mg_value_new_point (*position));

  return path;
}

char *
mg_builder_add_entrance (MgBuilder *self, const char *stage)
{
  g_autofree char *hint = g_strconcat (mg_path_get_id (stage, MG_LIST_STAGES), "-side", NULL);

  return add_child (self, stage, "entrances", hint);
}

char *
mg_builder_add_exit (MgBuilder *self, const char *stage, const char *to)
{
  const char *target = to != NULL ? mg_path_get_id (to, MG_LIST_STAGES) : NULL;
  g_autofree char *hint = g_strjoin ("-", "way", target, NULL);
  char *path = add_child (self, stage, "triggers", hint);

  mg_builder_pin_text (self, path, "action", "teleport");
  if (target != NULL)
    mg_builder_pin_text (self, path, "stage", target);

  return path;
}

char *
mg_builder_add_script_trigger (MgBuilder *self, const char *stage)
{
  char *path = add_child (self, stage, "triggers", "script");

  mg_builder_pin_text (self, path, "action", "script");

  return path;
}

void
mg_builder_delete_stages (MgBuilder *self, const char *const *paths)
{
  const MgRecord *world = mg_record_find (self, "world", NULL);
  g_autoptr (GHashTable) stages = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) doomed = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (const char *const *path = paths; *path != NULL; path++)
    {
      const char *id = mg_path_get_id (*path, MG_LIST_STAGES);

      g_ptr_array_add (doomed, g_strdup (*path));
      if (id != NULL)
        g_hash_table_add (stages, (char *) id);
    }

  for (guint i = 0; world != NULL && i < mg_record_count (world, "stages"); i++)
    {
      const MgRecord *stage = mg_record_nth (world, "stages", i);

      for (guint j = 0; j < mg_record_count (stage, "triggers"); j++)
        {
          const MgRecord *trigger = mg_record_nth (stage, "triggers", j);
          const char *target = mg_record_get_text (trigger, "stage");

          if (target != NULL && g_hash_table_contains (stages, target))
            g_ptr_array_add (doomed, mg_path_new (MG_LIST_STAGES, mg_record_get_id (stage),
                                                  "triggers", mg_record_get_id (trigger), NULL));
        }
    }

  mg_builder_delete (self, (const char *const *) doomed->pdata);
}

void
mg_builder_start_at (MgBuilder *self, const char *stage)
{
  mg_builder_pin_text (self, MG_PATH_START, "stage", mg_path_get_id (stage, MG_LIST_STAGES));
  mg_builder_clear (self, MG_PATH_START, "entrance");
}
