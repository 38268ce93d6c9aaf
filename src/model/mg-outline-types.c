/* The tables of the outline and the pack. Members are saved in the order of their rows. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/mg-limits.h"
#include "model/mg-record-type.h"
#include "model/world/mg-world-types.h"

#define ID_ROW "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED
#define COUNT_RANGE .fallback = 1, .minimum = 1, .maximum = MG_MAX_COUNT
#define WEIGHT_ROW "weight", MG_VALUE_NUMBER, N_ ("Weight"), .fallback = 1, .maximum = MG_MAX_COUNT
#define CHOSEN_ENTRY (MG_MEMBER_GENERABLE | MG_MEMBER_LOOSE)

static const MgChoice item_kinds[] = {
  { "item", N_ ("Item") },
  { "flag", N_ ("Flag") },
  { "knowledge", N_ ("Knowledge") },
  { "ability", N_ ("Ability") },
  { NULL },
};

static const MgChoice puzzle_kinds[] = {
  { "puzzle", N_ ("Puzzle") },
  { "cutscene", N_ ("Cutscene") },
  { "milestone", N_ ("Milestone") },
  { "ending", N_ ("Ending") },
  { NULL },
};

static const MgChoice flows[] = {
  { "down", N_ ("Down") },
  { "right", N_ ("Right") },
  { NULL },
};

static const MgMember item_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_PHRASE, N_ ("Name") },
  { "kind", MG_VALUE_CHOICE, N_ ("Kind"), .choices = item_kinds },
  { "tags", MG_VALUE_IDS, N_ ("Tags") },
  { "reusable", MG_VALUE_BOOLEAN, N_ ("Reusable") },
  { "stock", MG_VALUE_INTEGER, N_ ("Stock"), .fallback = 1, .maximum = MG_MAX_COUNT },
  { WEIGHT_ROW },
  { "vars", MG_VALUE_VARIABLES, N_ ("Variables"), MG_MEMBER_GENERABLE },
  { "source", MG_VALUE_ID, NULL, MG_MEMBER_LOOSE, "items" },
  { "minted", MG_VALUE_BOOLEAN },
};

static const MgMember slot_members[] = {
  { ID_ROW },
  { "domain", MG_VALUE_DOMAIN, N_ ("Domain") },
  { "repeat", MG_VALUE_BOOLEAN, N_ ("Repeat") },
  { "count", MG_VALUE_INTEGER, N_ ("Count"), COUNT_RANGE },
  { "keep", MG_VALUE_BOOLEAN, N_ ("Keep the Item") },
  { "reveals", MG_VALUE_BOOLEAN, N_ ("Reveals the Puzzle") },
};

static const MgMember template_members[] = {
  { ID_ROW },
  { "title", MG_VALUE_PHRASE, N_ ("Title") },
  { "kind", MG_VALUE_CHOICE, N_ ("Kind"), .choices = puzzle_kinds },
  { "settings", MG_VALUE_IDS, N_ ("Settings") },
  { "limit", MG_VALUE_INTEGER, N_ ("Most Uses"), .fallback = MG_MAX_COUNT,
    .maximum = MG_MAX_COUNT },
  { WEIGHT_ROW },
  { "vars", MG_VALUE_VARIABLES, N_ ("Variables") },
  { "needs", MG_VALUE_LIST, N_ ("Needs"), .type = &mg_slot_type },
  { "gives", MG_VALUE_LIST, N_ ("Gives"), .type = &mg_slot_type },
  { "dialogue", MG_VALUE_SCRIPTS, N_ ("Dialogue") },
};

static const MgMember setting_members[] = {
  { ID_ROW },
  { "name", MG_VALUE_TEXT, N_ ("Name") },
  { "titles", MG_VALUE_TEXTS, N_ ("Titles for Acts") },
};

static const MgMember act_members[] = {
  { ID_ROW },
  { "title", MG_VALUE_PHRASE, N_ ("Title"), MG_MEMBER_GENERABLE },
  { "setting", MG_VALUE_ID, N_ ("Setting"), MG_MEMBER_GENERABLE },
  { "color", MG_VALUE_COLOR, N_ ("Color") },
  { "collapsed", MG_VALUE_BOOLEAN, N_ ("Collapsed") },
};

static const MgMember need_members[] = {
  { ID_ROW },
  { "slot", MG_VALUE_ID, N_ ("Slot"), MG_MEMBER_GENERABLE },
  { "domain", MG_VALUE_DOMAIN, N_ ("Domain") },
  { "count", MG_VALUE_INTEGER, N_ ("Count"), COUNT_RANGE },
  { "keep", MG_VALUE_BOOLEAN, N_ ("Keep the Item") },
  { "reveals", MG_VALUE_BOOLEAN, N_ ("Reveals the Puzzle") },
};

static const MgMember give_members[] = {
  { ID_ROW },
  { "slot", MG_VALUE_ID, N_ ("Slot"), MG_MEMBER_GENERABLE },
  { "domain", MG_VALUE_DOMAIN, N_ ("Domain") },
  { "item", MG_VALUE_ID, N_ ("Item"), CHOSEN_ENTRY, "items" },
  { "count", MG_VALUE_INTEGER, N_ ("Count"), MG_MEMBER_GENERABLE, COUNT_RANGE },
};

static const MgMember puzzle_members[] = {
  { ID_ROW },
  { "title", MG_VALUE_PHRASE, N_ ("Title") },
  { "template", MG_VALUE_ID, N_ ("Template"), CHOSEN_ENTRY, "templates" },
  { "kind", MG_VALUE_CHOICE, N_ ("Kind"), .choices = puzzle_kinds },
  { "optional", MG_VALUE_BOOLEAN, N_ ("Optional") },
  { "act", MG_VALUE_ID, N_ ("Act"), MG_MEMBER_GENERABLE, "acts" },
  { "setting", MG_VALUE_ID, N_ ("Setting"), MG_MEMBER_GENERABLE },
  { "place", MG_VALUE_ID, N_ ("Place"), CHOSEN_ENTRY, "world/maps/places" },
  { "tags", MG_VALUE_IDS, N_ ("Tags") },
  { "color", MG_VALUE_COLOR, N_ ("Color") },
  { "notes", MG_VALUE_TEXT, N_ ("Notes") },
  { "vars", MG_VALUE_VARIABLES, N_ ("Variables"), MG_MEMBER_GENERABLE },
  { "position", MG_VALUE_POINT, N_ ("Position"), MG_MEMBER_GENERABLE },
  { "needs", MG_VALUE_LIST, N_ ("Needs"), .type = &mg_need_type },
  { "gives", MG_VALUE_LIST, N_ ("Gives"), .type = &mg_give_type },
  { "dialogue", MG_VALUE_SCRIPTS, N_ ("Dialogue") },
};

static const MgMember link_members[] = {
  { "from", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED, "puzzles" },
  { "give", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "to", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED, "puzzles" },
  { "need", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "route", MG_VALUE_POINTS, NULL, MG_MEMBER_GENERABLE },
  { "label", MG_VALUE_BOX, NULL, MG_MEMBER_GENERABLE },
};

static const MgMember growth_members[] = {
  { "puzzles", MG_VALUE_INTEGER, N_ ("Puzzles"), .minimum = 1, .maximum = MG_MAX_PUZZLES },
  { "acts", MG_VALUE_INTEGER, N_ ("Acts"), .minimum = 1, .maximum = MG_MAX_PUZZLES },
  { "width", MG_VALUE_NUMBER, N_ ("Width"), .minimum = 1, .maximum = MG_MAX_PUZZLES },
};

static const MgMember outline_members[] = {
  { "title", MG_VALUE_TEXT, N_ ("Title") },
  { "notes", MG_VALUE_TEXT, N_ ("Notes") },
  { "seed", MG_VALUE_INTEGER, N_ ("Seed"), .maximum = G_MAXUINT32 },
  { "packs", MG_VALUE_TEXTS, N_ ("Packs") },
  { "goal", MG_VALUE_ID, N_ ("Goal"), MG_MEMBER_GENERABLE, "puzzles" },
  { "flow", MG_VALUE_CHOICE, N_ ("Flow"), .choices = flows },
  { "growth", MG_VALUE_RECORD, N_ ("Growth"), .type = &mg_growth_type },
  { "acts", MG_VALUE_LIST, N_ ("Acts"), .type = &mg_act_type },
  { "puzzles", MG_VALUE_LIST, N_ ("Puzzles"), .type = &mg_puzzle_type },
  { "links", MG_VALUE_LIST, N_ ("Links"), .type = &mg_link_type },
  { "items", MG_VALUE_LIST, N_ ("Items"), .type = &mg_item_type },
  { "templates", MG_VALUE_LIST, N_ ("Templates"), .type = &mg_template_type },
  { "obstacles", MG_VALUE_LIST, N_ ("Obstacles"), .type = &mg_obstacle_type },
  { "world", MG_VALUE_RECORD, N_ ("World"), .type = &mg_world_type },
};

static const MgMember pack_members[] = {
  { "title", MG_VALUE_TEXT, N_ ("Title") },
  { "notes", MG_VALUE_TEXT, N_ ("Notes") },
  { "settings", MG_VALUE_LIST, N_ ("Settings"), .type = &mg_setting_type },
  { "items", MG_VALUE_LIST, N_ ("Items"), .type = &mg_item_type },
  { "templates", MG_VALUE_LIST, N_ ("Templates"), .type = &mg_template_type },
  { "obstacles", MG_VALUE_LIST, N_ ("Obstacles"), .type = &mg_obstacle_type },
  { "landscapes", MG_VALUE_LIST, N_ ("Landscapes"), .type = &mg_landscape_type },
  { "masks", MG_VALUE_LIST, N_ ("Masks"), .type = &mg_mask_type },
};

const MgRecordType mg_item_type = MG_RECORD_TYPE ("item", item_members);
const MgRecordType mg_slot_type = MG_RECORD_TYPE ("slot", slot_members);
const MgRecordType mg_template_type = MG_RECORD_TYPE ("template", template_members);
const MgRecordType mg_setting_type = MG_RECORD_TYPE ("setting", setting_members);
const MgRecordType mg_act_type = MG_RECORD_TYPE ("act", act_members);
const MgRecordType mg_need_type = MG_RECORD_TYPE ("need", need_members);
const MgRecordType mg_give_type = MG_RECORD_TYPE ("give", give_members);
const MgRecordType mg_puzzle_type = MG_RECORD_TYPE ("puzzle", puzzle_members);
const MgRecordType mg_link_type = MG_RECORD_TYPE ("link", link_members);
const MgRecordType mg_growth_type = MG_RECORD_TYPE ("growth", growth_members);
const MgRecordType mg_outline_type = MG_RECORD_TYPE ("outline", outline_members);
const MgRecordType mg_pack_type = MG_RECORD_TYPE ("pack", pack_members);
