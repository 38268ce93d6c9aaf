#include "config.h"

#include "model/world/mg-world-types.h"

#include "model/mg-limits.h"
#include "model/world/stages/mg-stage-types.h"

#include <glib/gi18n.h>

#define ID_ROW "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED
#define CHOSEN MG_MEMBER_GENERABLE
#define CHOSEN_ENTRY (MG_MEMBER_GENERABLE | MG_MEMBER_LOOSE)
#define SIDE_RANGE .minimum = 32, .maximum = MG_MAX_MAP_SIDE
#define WEIGHT_ROW "weight", MG_VALUE_NUMBER, N_ ("Weight"), .fallback = 1, .maximum = MG_MAX_COUNT

/* clang-format off */
static const MgChoice walks[] = { { "free" }, { "blocked" }, { "gated" }, { "one-way" }, { NULL } };

static const MgChoice headings[] = { { "north" }, { "east" }, { "south" }, { "west" }, { NULL } };

static const MgChoice gate_kinds[] = {
  { "open", N_("Always Open") },
  { "gated", N_("Gated") },
  { "one-way", N_("One-Way") },
  { "sealed", N_("Sealed") },
  { NULL },
};

/* The kinds of gate that have an obstacle. */
#define OBSTACLE_KINDS (gate_kinds + 1)

static const MgMember ground_members[] = {
  { ID_ROW },
  { "terrain", MG_VALUE_ID },
  { "region", MG_VALUE_ID, NULL, MG_MEMBER_LOOSE, MG_LIST_REGIONS },
  { "walk", MG_VALUE_CHOICE, .choices = walks },
  { "item", MG_VALUE_ID, NULL, MG_MEMBER_LOOSE, "items" },
  { "heading", MG_VALUE_CHOICE, .choices = headings },
};

static const MgMember region_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_TEXT, N_("Name"), CHOSEN },
  { "setting", MG_VALUE_ID, N_("Setting"), CHOSEN },
  { "major", MG_VALUE_BOOLEAN, N_("Major Hub"), CHOSEN },
  { "centre", MG_VALUE_POINT, N_("Center"), CHOSEN },
  { "opens_with", MG_VALUE_ID, N_("Opens With"), CHOSEN_ENTRY, "items" },
  { "landscape", MG_VALUE_ID, NULL, CHOSEN },
};

static const MgMember place_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_TEXT, N_("Name"), CHOSEN },
  { "kind", MG_VALUE_ID, N_("Kind"), CHOSEN },
  { "region", MG_VALUE_ID, N_("Region"), CHOSEN, MG_LIST_REGIONS },
  { "at", MG_VALUE_POINT, N_("Position"), CHOSEN },
};

static const MgMember gate_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_TEXT, NULL, CHOSEN },
  { "between", MG_VALUE_IDS, NULL, 0, MG_LIST_REGIONS },
  { "kind", MG_VALUE_CHOICE, N_("Kind"), CHOSEN, .choices = gate_kinds },
  { "obstacle", MG_VALUE_ID, N_("Obstacle"), CHOSEN_ENTRY, "obstacles" },
  { "item", MG_VALUE_ID, N_("Passed With"), CHOSEN_ENTRY, "items" },
  { "at", MG_VALUE_POINT, NULL, CHOSEN },
};

static const MgMember map_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_TEXT, N_("Name"), CHOSEN },
  { "width", MG_VALUE_INTEGER, N_("Width"), CHOSEN, SIDE_RANGE },
  { "height", MG_VALUE_INTEGER, N_("Height"), CHOSEN, SIDE_RANGE },
  { "spacing", MG_VALUE_INTEGER, NULL, CHOSEN, .minimum = 12, .maximum = MG_MAX_MAP_SIDE },
  { "start", MG_VALUE_POINT, NULL, CHOSEN },
  { "opens_with", MG_VALUE_ID, N_("Opens With"), CHOSEN_ENTRY, "items" },
  { "regions", MG_VALUE_LIST, .type = &mg_region_type },
  { "places", MG_VALUE_LIST, .type = &mg_place_type },
  { "gates", MG_VALUE_LIST, .type = &mg_gate_type },
  { "legend", MG_VALUE_LIST, .type = &mg_ground_type },
  { "tiles", MG_VALUE_TEXTS, NULL, CHOSEN },
};

static const MgMember world_members[] = {
  { "notes", MG_VALUE_TEXT, N_("Notes") },
  { "travel", MG_VALUE_ID, N_("Easy Travel With"), CHOSEN_ENTRY, "items" },
  { "maps", MG_VALUE_LIST, .type = &mg_map_type },
  { "start", MG_VALUE_RECORD, N_("Start"), .type = &mg_start_type },
  { "stages", MG_VALUE_LIST, .type = &mg_stage_type },
};

static const MgMember obstacle_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_TEXT, N_("Name") },
  { "terrain", MG_VALUE_ID, N_("Terrain") },
  { "kind", MG_VALUE_CHOICE, N_("Used on Borders That Are"), .choices = OBSTACLE_KINDS },
  { "domain", MG_VALUE_DOMAIN, N_("Passed With") },
  { "settings", MG_VALUE_IDS, N_("Settings") },
  { WEIGHT_ROW },
};

static const MgMember mask_members[] = {
  { ID_ROW },
  { "rows", MG_VALUE_TEXTS },
};

/* A kind of place, by its id. In a name, "*" stands for one of the landscape's words. */
static const MgMember landmark_members[] = {
  { ID_ROW },
  { "names", MG_VALUE_TEXTS },
  { WEIGHT_ROW },
};

static const MgRecordType landmark_type = MG_RECORD_TYPE ("landmark", landmark_members);

/* The names for one setting, by its id. */
static const MgMember landscape_members[] = {
  { ID_ROW },
  { "words", MG_VALUE_TEXTS },
  { "maps", MG_VALUE_TEXTS },
  { "regions", MG_VALUE_TEXTS },
  { "places", MG_VALUE_LIST, .type = &landmark_type },
};
/* clang-format on */

const MgRecordType mg_world_type = MG_RECORD_TYPE ("world", world_members);
const MgRecordType mg_map_type = MG_RECORD_TYPE ("map", map_members);
const MgRecordType mg_region_type = MG_RECORD_TYPE ("region", region_members);
const MgRecordType mg_place_type = MG_RECORD_TYPE ("place", place_members);
const MgRecordType mg_gate_type = MG_RECORD_TYPE ("gate", gate_members);
const MgRecordType mg_ground_type = MG_RECORD_TYPE ("ground", ground_members);
const MgRecordType mg_obstacle_type = MG_RECORD_TYPE ("obstacle", obstacle_members);
const MgRecordType mg_mask_type = MG_RECORD_TYPE ("mask", mask_members);
const MgRecordType mg_landscape_type = MG_RECORD_TYPE ("landscape", landscape_members);
