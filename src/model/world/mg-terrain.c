#include "config.h"

#include "model/world/mg-terrain.h"

#include <string.h>

static const struct
{
  const char *word;
  gboolean blocks;
  const char *synonyms;
} terrains[MG_N_TERRAINS] = {
  [MG_TERRAIN_SEA] = { "sea", TRUE, "water ocean strait reef" },
  [MG_TERRAIN_LAKE] = { "lake", TRUE, "pond moat canal" },
  [MG_TERRAIN_RIVER] = { "river", TRUE, "stream rapids" },
  [MG_TERRAIN_GRASS] = { "grass", FALSE, "plain meadow" },
  [MG_TERRAIN_SAND] = { "sand", FALSE, "beach" },
  [MG_TERRAIN_MARSH] = { "marsh", FALSE, "" },
  [MG_TERRAIN_ROCK] = { "rock", FALSE, "" },
  [MG_TERRAIN_SNOW] = { "snow", FALSE, "ice" },
  [MG_TERRAIN_ASH] = { "ash", FALSE, "" },
  [MG_TERRAIN_FIELD] = { "field", FALSE, "farm" },
  [MG_TERRAIN_WOODS] = { "woods", FALSE, "" },
  [MG_TERRAIN_DUNES] = { "dunes", FALSE, "desert quicksand" },
  [MG_TERRAIN_HILLS] = { "hills", FALSE, "" },
  [MG_TERRAIN_HOUSES] = { "houses", FALSE, "city" },
  [MG_TERRAIN_THICKET] = { "thicket", TRUE, "forest jungle thorn bramble briar hedge tree" },
  [MG_TERRAIN_MOUNTAIN] = { "mountain", TRUE, "peak glacier cave tunnel" },
  [MG_TERRAIN_BOG] = { "bog", TRUE, "swamp mire fog mist" },
  [MG_TERRAIN_WALL] = { "wall", TRUE, "gate door fence palisade" },
  [MG_TERRAIN_CHASM] = { "chasm", TRUE, "canyon gorge ravine rift pit" },
  [MG_TERRAIN_CLIFF] = { "cliff", TRUE, "ledge scarp" },
  [MG_TERRAIN_LAVA] = { "lava", TRUE, "fire magma" },
  [MG_TERRAIN_BOULDERS] = { "boulders", TRUE, "" },
  [MG_TERRAIN_ROAD] = { "road", FALSE, "path street" },
  [MG_TERRAIN_BRIDGE] = { "bridge", FALSE, "" },
  [MG_TERRAIN_DOCK] = { "dock", FALSE, "pier" },
  [MG_TERRAIN_PLACE] = { "place", FALSE, "" },
};

static const char *const biomes[MG_N_BIOMES] = {
  [MG_BIOME_MEADOW] = "",
  [MG_BIOME_COAST] = "coast sea beach isl shore harbo port ocean",
  [MG_BIOME_FOREST] = "forest wood jungle grove",
  [MG_BIOME_DESERT] = "desert dune sand canyon",
  [MG_BIOME_MOUNTAIN] = "mountain peak highland hill cave mine",
  [MG_BIOME_SWAMP] = "swamp marsh bog fen bayou",
  [MG_BIOME_CITY] = "city town castle urban palace",
  [MG_BIOME_TUNDRA] = "tundra snow ice arctic winter glacier frozen",
  [MG_BIOME_WASTE] = "waste volcan lava ash moon hell",
};

static const char *const landmarks[MG_N_LANDMARKS] = {
  [MG_LANDMARK_TOWN] = "town city market",
  [MG_LANDMARK_VILLAGE] = "village hamlet farm inn house hut",
  [MG_LANDMARK_HARBOUR] = "harbo port dock",
  [MG_LANDMARK_CASTLE] = "castle fort palace keep",
  [MG_LANDMARK_TOWER] = "tower",
  [MG_LANDMARK_LIGHTHOUSE] = "lighthouse beacon",
  [MG_LANDMARK_TEMPLE] = "temple shrine church abbey",
  [MG_LANDMARK_RUIN] = "ruin",
  [MG_LANDMARK_DUNGEON] = "dungeon crypt tomb lair",
  [MG_LANDMARK_CAVE] = "cave mine grotto",
  [MG_LANDMARK_CAMP] = "camp oasis",
  [MG_LANDMARK_STONES] = "",
};

/* Whether some word of the text, such as "dark-woods", starts with one of the stems. */
static gboolean
has_stem (const char *text, const char *stems)
{
  while (text != NULL && *stems != '\0')
    {
      gsize length = strcspn (stems, " ");

      for (const char *c = text; *c != '\0'; c++)
        if ((c == text || !g_ascii_isalpha (c[-1])) && g_ascii_strncasecmp (c, stems, length) == 0)
          return TRUE;
      stems += length + (stems[length] == ' ');
    }

  return FALSE;
}

MgTerrain
mg_terrain_for_word (const char *word)
{
  for (MgTerrain terrain = 0; terrain < MG_N_TERRAINS; terrain++)
    if (has_stem (word, terrains[terrain].word) || has_stem (word, terrains[terrain].synonyms))
      return terrain;

  return MG_TERRAIN_BOULDERS;
}

MgBiome
mg_biome_for_setting (const char *setting)
{
  for (MgBiome biome = 0; biome < MG_N_BIOMES; biome++)
    if (has_stem (setting, biomes[biome]))
      return biome;

  return MG_BIOME_MEADOW;
}

MgLandmark
mg_landmark_for_kind (const char *kind)
{
  for (MgLandmark landmark = 0; landmark < MG_N_LANDMARKS; landmark++)
    if (has_stem (kind, landmarks[landmark]))
      return landmark;

  return MG_LANDMARK_STONES;
}

const char *const *
mg_terrain_list_obstacles (void)
{
  static const char *const words[] = { "water", "river", "mountain", "thicket", "bog",      "wall",
                                       "chasm", "cliff", "dunes",    "lava",    "boulders", NULL };

  return words;
}

const char *const *
mg_landmark_list_kinds (void)
{
  static const char *const words[] = { "town",       "village", "harbour", "castle",  "tower",
                                       "lighthouse", "temple",  "ruin",    "dungeon", "cave",
                                       "camp",       "stones",  NULL };

  return words;
}

const char *
mg_terrain_word (MgTerrain terrain)
{
  g_return_val_if_fail (terrain < MG_N_TERRAINS, NULL);

  return terrains[terrain].word;
}

gboolean
mg_terrain_is_water (MgTerrain terrain)
{
  return terrain <= MG_TERRAIN_RIVER;
}

gboolean
mg_terrain_blocks (MgTerrain terrain)
{
  g_return_val_if_fail (terrain < MG_N_TERRAINS, TRUE);

  return terrains[terrain].blocks;
}
