/* The tables of stages, with their entrances and triggers, and of where the game starts. */

#pragma once

#include "model/mg-record-type.h"

G_BEGIN_DECLS

#define MG_LIST_STAGES "world/stages"
#define MG_LIST_ENTRANCES "world/stages/entrances"
#define MG_PATH_START "world/start"

#define MG_MIN_STAGE_SIDE 3

extern const MgRecordType mg_stage_type;
extern const MgRecordType mg_entrance_type;
extern const MgRecordType mg_trigger_type;
extern const MgRecordType mg_start_type;

G_END_DECLS
