#include "config.h"

#include "model/world/stages/mg-stage-types.h"

#include <glib/gi18n.h>

#include "model/mg-limits.h"
#include "model/world/mg-world-types.h"

/* References are loose, since a designer may name a stage or a place that is yet to be generated.
 */
#define CHOSEN MG_MEMBER_GENERABLE
#define CHOSEN_NAME (MG_MEMBER_GENERABLE | MG_MEMBER_LOOSE)
#define STAGE_SIDE .minimum = MG_MIN_STAGE_SIDE, .maximum = MG_MAX_MAP_SIDE

/* clang-format off */
static const MgChoice stage_kinds[] = {
  { "place", N_("Place") },
  { "map", N_("Map") },
  { "cutscene", N_("Cutscene") },
  { NULL },
};

static const MgChoice leaving_rules[] = {
  { "anytime", N_("At Any Time") },
  { "when-complete", N_("When Complete") },
  { NULL },
};

static const MgChoice actions[] = {
  { "teleport", N_("Teleport") },
  { "script", N_("Run a Script") },
  { NULL },
};

static const MgMember entrance_members[] = {
  { "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "at", MG_VALUE_POINT, N_("Tile"), CHOSEN },
};

static const MgMember trigger_members[] = {
  { "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "action", MG_VALUE_CHOICE, N_("Action"), CHOSEN, .choices = actions },
  { "tiles", MG_VALUE_POINTS, N_("Tiles"), CHOSEN },
  { "when", MG_VALUE_IDS, N_("Once Obtained"), CHOSEN_NAME, "items" },
  { "puzzle", MG_VALUE_ID, N_("Plays the Puzzle"), CHOSEN_NAME, "puzzles" },
  { "once", MG_VALUE_BOOLEAN, N_("Only Once"), CHOSEN },
  { "stage", MG_VALUE_ID, N_("Leads To"), CHOSEN_NAME, MG_LIST_STAGES },
  { "entrance", MG_VALUE_ID, N_("Entrance"), CHOSEN_NAME, MG_LIST_ENTRANCES },
  { "script", MG_VALUE_PHRASE, N_("Script") },
  { "lock_input", MG_VALUE_BOOLEAN, N_("Lock Input"), CHOSEN },
};

static const MgMember stage_members[] = {
  { "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "name", MG_VALUE_TEXT, N_("Name"), CHOSEN },
  { "kind", MG_VALUE_CHOICE, N_("Kind"), CHOSEN, .choices = stage_kinds },
  { "map", MG_VALUE_ID, N_("Map"), MG_MEMBER_LOOSE, MG_LIST_MAPS },
  { "place", MG_VALUE_ID, N_("Place"), MG_MEMBER_LOOSE, MG_LIST_PLACES },
  { "width", MG_VALUE_INTEGER, N_("Width"), CHOSEN, STAGE_SIDE },
  { "height", MG_VALUE_INTEGER, N_("Height"), CHOSEN, STAGE_SIDE },
  { "puzzles", MG_VALUE_IDS, N_("Puzzles"), CHOSEN_NAME, "puzzles" },
  { "leave", MG_VALUE_CHOICE, N_("Can Be Left"), CHOSEN, .choices = leaving_rules },
  { "completed_by", MG_VALUE_ID, N_("Completed By"), CHOSEN_NAME, "puzzles" },
  { "notes", MG_VALUE_TEXT, N_("Notes") },
  { "position", MG_VALUE_POINT, N_("Position") },
  { "entrances", MG_VALUE_LIST, N_("Entrances"), .type = &mg_entrance_type },
  { "triggers", MG_VALUE_LIST, N_("Triggers"), .type = &mg_trigger_type },
};

static const MgMember start_members[] = {
  { "stage", MG_VALUE_ID, N_("Stage"), CHOSEN_NAME, MG_LIST_STAGES },
  { "entrance", MG_VALUE_ID, N_("Entrance"), CHOSEN_NAME, MG_LIST_ENTRANCES },
};
/* clang-format on */

const MgRecordType mg_stage_type = MG_RECORD_TYPE ("stage", stage_members);
const MgRecordType mg_entrance_type = MG_RECORD_TYPE ("entrance", entrance_members);
const MgRecordType mg_trigger_type = MG_RECORD_TYPE ("trigger", trigger_members);
const MgRecordType mg_start_type = MG_RECORD_TYPE ("start", start_members);
