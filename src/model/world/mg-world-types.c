#include "config.h"

#include "model/world/mg-world-types.h"

#include <glib/gi18n.h>

static const MgMember world_members[] = {
  { "notes", MG_VALUE_TEXT, N_("Notes") },
};

static const MgMember obstacle_members[] = {
  { "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "name", MG_VALUE_TEXT, N_("Name") },
    { "terrain", MG_VALUE_ID, N_("Terrain") },
      { "domain", MG_VALUE_DOMAIN, N_("Passed With") },
        { "settings", MG_VALUE_IDS, N_("Settings") },
      };

static const MgMember mask_members[] = {
  { "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
  { "rows", MG_VALUE_TEXTS },
};

static const MgMember landscape_members[] = {
  { "id", MG_VALUE_ID, NULL, MG_MEMBER_REQUIRED },
};

const MgRecordType mg_world_type = MG_RECORD_TYPE ("world", world_members);
const MgRecordType mg_obstacle_type = MG_RECORD_TYPE ("obstacle", obstacle_members);
const MgRecordType mg_mask_type = MG_RECORD_TYPE ("mask", mask_members);
const MgRecordType mg_landscape_type = MG_RECORD_TYPE ("landscape", landscape_members);
