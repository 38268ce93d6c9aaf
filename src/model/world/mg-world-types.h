/* The tables of the world, and of what a pack supplies to it. */

#pragma once

#include "model/mg-record-type.h"

G_BEGIN_DECLS

extern const MgRecordType mg_world_type;
extern const MgRecordType mg_obstacle_type;
extern const MgRecordType mg_mask_type;
extern const MgRecordType mg_landscape_type;

G_END_DECLS
