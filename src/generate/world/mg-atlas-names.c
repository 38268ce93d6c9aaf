/* Adds maps, regions and places, and names them from the landscapes of the packs. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#include "model/mg-text.h"

#define ANY_LANDSCAPE "any"
#define N_TRIES 30

static const MgRecord *
find_landscape (const MgAtlas *atlas, const char *setting)
{
  const MgRecord *landscape =
    setting != NULL ? mg_library_find (atlas->library, "landscapes", setting) : NULL;

  return landscape != NULL ? landscape
                           : mg_library_find (atlas->library, "landscapes", ANY_LANDSCAPE);
}

/* The text, or with a number after it, so that the set does not have it yet. It joins the set. */
static const char *
make_unique (MgAtlas *atlas, GHashTable *taken, const char *text, char separator)
{
  g_autofree char *unique = g_strdup (text);
  const char *kept;

  for (guint number = 2; g_hash_table_contains (taken, unique); number++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s%c%u", text, separator, number);
    }

  kept = mg_world_keep_text (atlas->world, unique);
  g_hash_table_add (taken, (char *) kept);

  return kept;
}

const char *
mg_atlas_make_id (MgAtlas *atlas, const char *hint)
{
  g_autofree char *id = mg_id_from_text (hint, "part");

  return make_unique (atlas, atlas->ids, id, '-');
}

static const char *
roll_text (const MgRecord *record, const char *member, MgSeed *seed)
{
  g_autofree const char **texts = record != NULL ? mg_record_get_strings (record, member) : NULL;

  if (texts == NULL || texts[0] == NULL)
    return NULL;

  return texts[mg_seed_below (seed, g_strv_length ((char **) texts))];
}

/* A word, and a region's pattern, is used once while others are left, so that no Gull Point stands
 * beside a Gullwick. */
static const char *
roll_name (MgAtlas *atlas,
           const MgRecord *landscape,
           const MgRecord *holder,
           const char *member,
           const char *fallback,
           MgSeed seed)
{
  g_autoptr (GString) name = g_string_new (fallback);

  for (guint i = 0; i < N_TRIES; i++)
    {
      const char *pattern = roll_text (holder, member, &seed),
                 *word = roll_text (landscape, "words", &seed);

      if (pattern == NULL)
        break;

      if (holder == landscape && !g_hash_table_add (atlas->names, (char *) pattern) &&
          i < N_TRIES / 4)
        continue;

      g_string_assign (name, pattern);
      if (word != NULL && g_string_replace (name, "*", word, 0) > 0 &&
          !g_hash_table_add (atlas->names, (char *) word) && i < N_TRIES / 2)
        continue;
      if (!g_hash_table_contains (atlas->names, name->str))
        break;
    }

  return make_unique (atlas, atlas->names, name->str, ' ');
}

const char *
mg_atlas_roll_setting (const MgAtlas *atlas, MgSeed seed)
{
  g_autoptr (GPtrArray) regions = mg_atlas_list_regions (atlas);
  const char *best = NULL;
  double least_use = G_MAXDOUBLE;

  for (guint i = 0; i < mg_library_count (atlas->library, "landscapes"); i++)
    {
      const char *setting = mg_record_get_id (mg_library_nth (atlas->library, "landscapes", i));
      double use = 1.5 * mg_seed_fraction (&seed);

      for (guint j = 0; j < regions->len; j++)
        use += g_strcmp0 (((MgRegion *) regions->pdata[j])->setting, setting) == 0;
      if (use < least_use && !g_str_equal (setting, ANY_LANDSCAPE))
        {
          best = setting;
          least_use = use;
        }
    }

  return best;
}

static MgSeed
next_seed (const MgAtlas *atlas, const char *owner, guint serial)
{
  return mg_seed_derive (mg_seed_derive (atlas->seed, owner) + serial, "name");
}

static const char *
roll_map_name (MgAtlas *atlas, guint serial)
{
  const MgRecord *landscape = find_landscape (atlas, NULL);

  return roll_name (atlas, landscape, landscape, "maps", "Overworld",
                    next_seed (atlas, "maps", serial));
}

MgMap *
mg_atlas_add_map (MgAtlas *atlas)
{
  const char *name = roll_map_name (atlas, atlas->world->maps->len);
  MgMap *map = mg_map_new (mg_atlas_make_id (atlas, name));

  map->name = name;
  g_ptr_array_add (atlas->world->maps, map);

  return map;
}

static void
name_region (MgAtlas *atlas, MgRegion *region)
{
  const MgRecord *landscape = find_landscape (atlas, region->setting);

  region->landscape = landscape != NULL ? mg_record_get_id (landscape) : NULL;
  if (!(region->pinned & MG_PINNED_NAME))
    region->name = roll_name (atlas, landscape, landscape, "regions", "Region",
                              next_seed (atlas, region->map->id, region->serial));
}

MgRegion *
mg_atlas_add_region (MgAtlas *atlas, MgMap *map, const char *setting, guint key)
{
  MgRegion *region = mg_map_add_region (map, NULL);

  region->opens_with = key;
  region->setting =
    setting != NULL ? setting
                    : mg_atlas_roll_setting (atlas, next_seed (atlas, map->id, region->serial) + 1);
  name_region (atlas, region);
  region->id = mg_atlas_make_id (atlas, region->name);

  return region;
}

/* How many of its region's places come before it, and how many of those are of a kind. */
static guint
count_before (const MgPlace *place, const char *kind)
{
  GPtrArray *places = place->map->places;
  guint count = 0;

  for (guint i = 0; places->pdata[i] != place; i++)
    {
      const MgPlace *other = places->pdata[i];

      count +=
        other->region == place->region && (kind == NULL || g_strcmp0 (other->kind, kind) == 0);
    }

  return count;
}

/* A hub is a town or a village, a major one has a dungeon, and the rest differ from each other. */
static const char *
roll_kind (const MgRecord *landscape, const MgPlace *place, MgSeed seed)
{
  guint rank = count_before (place, NULL);
  const char *kind = "dungeon";
  double total = 0;

  if (rank == 0)
    return place->region->major ? "town" : "village";
  if (landscape == NULL || (rank == 1 && place->region->major))
    return kind;

  for (guint i = 0; i < mg_record_count (landscape, "places"); i++)
    {
      const MgRecord *landmark = mg_record_nth (landscape, "places", i);
      double weight = mg_record_get_number (landmark, "weight") /
                      (1 + 30 * count_before (place, mg_record_get_id (landmark)));

      total += weight;
      if (mg_seed_fraction (&seed) * total < weight)
        kind = mg_record_get_id (landmark);
    }

  return kind;
}

char *
mg_atlas_dup_promise (const MgAtlas *atlas, guint item)
{
  GVariant *vars = item != MG_NONE ? atlas->adventure->items[item].vars : NULL;
  g_autofree char *placeholder = NULL;
  gboolean is_place = FALSE;
  char *name;

  if (vars == NULL || !g_variant_lookup (vars, "place", "b", &is_place) || !is_place)
    return NULL;

  placeholder = g_strdup_printf ("{#%s.the}", atlas->adventure->items[item].id);
  name = mg_adventure_expand (atlas->adventure, MG_NONE, placeholder);
  name[0] = g_ascii_toupper (name[0]);

  return name;
}

static void
name_place (MgAtlas *atlas, MgPlace *place)
{
  const MgRecord *landscape = find_landscape (atlas, place->region->setting), *landmark = NULL;
  MgSeed seed = next_seed (atlas, place->region->id, count_before (place, NULL));

  if (!(place->pinned & MG_PINNED_KIND))
    place->kind = roll_kind (landscape, place, seed + 1);
  if (place->pinned & MG_PINNED_NAME)
    return;

  if (landscape != NULL)
    landmark = mg_record_find (landscape, "places", place->kind);
  if (landmark == NULL && find_landscape (atlas, NULL) != NULL)
    landmark = mg_record_find (find_landscape (atlas, NULL), "places", place->kind);

  place->name = roll_name (atlas, landscape, landmark, "names", "Place", seed);
}

MgPlace *
mg_atlas_add_place (MgAtlas *atlas, MgRegion *region, const char *name)
{
  MgPlace *place = mg_map_add_place (region->map, NULL);

  place->region = region;
  if (name == NULL)
    name_place (atlas, place);
  else
    {
      place->name = make_unique (atlas, atlas->names, name, ' ');
      place->kind = count_before (place, NULL) == 0 && region->major ? "town" : "village";
    }
  place->id = mg_atlas_make_id (atlas, place->name);

  return place;
}

static void
name_parts (MgAtlas *atlas, MgMap *map)
{
  g_autoptr (GHashTable) changed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < map->regions->len; i++)
    {
      MgRegion *region = map->regions->pdata[i];
      const MgRecord *landscape = find_landscape (atlas, region->setting);

      if (landscape != NULL && g_strcmp0 (region->landscape, mg_record_get_id (landscape)) != 0)
        g_hash_table_add (changed, region);
      if (region->name == NULL || g_hash_table_contains (changed, region))
        name_region (atlas, region);
    }

  for (guint i = 0; i < map->places->len; i++)
    {
      MgPlace *place = map->places->pdata[i];

      if (place->kind == NULL || place->name == NULL ||
          g_hash_table_contains (changed, place->region))
        name_place (atlas, place);
    }
}

void
mg_atlas_name_all (MgAtlas *atlas)
{
  for (guint i = 0; i < atlas->world->maps->len; i++)
    {
      MgMap *map = atlas->world->maps->pdata[i];

      if (map->name == NULL)
        map->name = roll_map_name (atlas, i);
      name_parts (atlas, map);
    }
}
