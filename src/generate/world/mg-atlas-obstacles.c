/* Picks, from the library, an obstacle that suits a border and the item that opens it. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#define OWN_PREFERENCE 30 /* for the designer's obstacles over a pack's */
#define SHORT_BORDER 6

static void
clear_obstacle (gpointer data)
{
  g_clear_pointer (&((MgObstacle *) data)->domain, mg_domain_free);
}

static int
compare_obstacles (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (mg_record_get_id (((const MgObstacle *) a)->record),
                    mg_record_get_id (((const MgObstacle *) b)->record));
}

GArray *
mg_obstacles_new (const MgLibrary *library, const MgOutline *outline)
{
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (MgObstacle));

  g_array_set_clear_func (obstacles, clear_obstacle);
  for (guint i = 0; i < mg_library_count (library, "obstacles"); i++)
    {
      const MgRecord *record = mg_library_nth (library, "obstacles", i);
      gboolean own = i < mg_record_count (outline, "obstacles") && !mg_record_is_generated (record);
      MgObstacle obstacle = {
        record,
        mg_domain_parse (mg_record_get_text (record, "domain"), NULL),
        MG_GATE_GATED + mg_record_get_choice (record, "kind"),
        mg_record_get_number (record, "weight") * (own ? OWN_PREFERENCE : 1),
      };

      g_array_append_val (obstacles, obstacle);
    }

  /* Copying an entry into the outline moves it in the library, which must change no choice. */
  g_array_sort (obstacles, compare_obstacles);

  return obstacles;
}

const MgObstacle *
mg_atlas_find_obstacle (const MgAtlas *atlas, const char *id)
{
  for (guint i = 0; i < atlas->obstacles->len; i++)
    if (g_strcmp0 (mg_record_get_id (g_array_index (atlas->obstacles, MgObstacle, i).record), id) ==
        0)
      return &g_array_index (atlas->obstacles, MgObstacle, i);

  return NULL;
}

gboolean
mg_atlas_item_passes (const MgAtlas *atlas, guint item, const MgObstacle *obstacle)
{
  return obstacle == NULL ||
         (item != MG_NONE &&
          mg_domain_accepts (obstacle->domain, atlas->adventure->items[item].record));
}

static gboolean
suits_setting (const MgObstacle *obstacle, const MgGate *gate)
{
  g_autofree const char **settings = mg_record_get_strings (obstacle->record, "settings");

  for (guint side = 0; side < 2; side++)
    if (gate->between[side]->setting != NULL &&
        g_strv_contains (settings, gate->between[side]->setting))
      return TRUE;

  return settings[0] == NULL;
}

static gboolean
fits (const MgAtlas *atlas, const MgObstacle *obstacle, const MgGate *gate, guint item)
{
  return obstacle->kind == gate->kind && suits_setting (obstacle, gate) &&
         (gate->kind != MG_GATE_GATED || mg_atlas_item_passes (atlas, item, obstacle));
}

static double
weigh (const MgObstacle *obstacle, const MgBorder *border)
{
  const MgMap *map = border->gate->map;
  MgTerrain terrain = mg_terrain_for_word (mg_record_get_text (obstacle->record, "terrain"));
  guint n_uses = 0;

  for (guint i = 0; i < map->gates->len; i++)
    n_uses += g_strcmp0 (((MgGate *) map->gates->pdata[i])->obstacle,
                         mg_record_get_id (obstacle->record)) == 0;

  return obstacle->weight * (border->length < SHORT_BORDER && terrain == MG_TERRAIN_SEA ? 20 : 1) /
         (1 + n_uses);
}

static const MgObstacle *
roll_obstacle (const MgAtlas *atlas, const MgBorder *border, guint item)
{
  MgSeed seed = mg_seed_derive (mg_seed_derive (atlas->seed, "obstacle"), border->gate->id);
  const MgObstacle *chosen = NULL;
  double total = 0;

  for (guint i = 0; i < atlas->obstacles->len; i++)
    {
      const MgObstacle *obstacle = &g_array_index (atlas->obstacles, MgObstacle, i);
      double weight = fits (atlas, obstacle, border->gate, item) ? weigh (obstacle, border) : 0;

      total += weight;
      if (mg_seed_fraction (&seed) * total < weight)
        chosen = obstacle;
    }

  return chosen;
}

void
mg_atlas_furnish_gate (const MgAtlas *atlas, const MgBorder *border, MgGateKind kind, guint item)
{
  MgGate *gate = border->gate;
  const MgObstacle *obstacle = mg_atlas_find_obstacle (atlas, gate->obstacle);

  gate->kind = kind;
  if (!(gate->pinned & MG_PINNED_OBSTACLE) &&
      (obstacle == NULL || !fits (atlas, obstacle, gate, item)))
    obstacle = roll_obstacle (atlas, border, item);

  mg_world_furnish_gate (atlas->world, gate, obstacle != NULL ? obstacle->record : NULL, item);
  if (obstacle == NULL && border->length < SHORT_BORDER && kind != MG_GATE_ONE_WAY)
    gate->terrain = mg_terrain_word (MG_TERRAIN_SEA);
}
