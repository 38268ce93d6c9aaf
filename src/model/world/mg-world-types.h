/* The tables of the world, and of what a pack supplies to it. */

#pragma once

#include "model/mg-record-type.h"

G_BEGIN_DECLS

/* The lists that members refer to. */
#define MG_LIST_MAPS "world/maps"
#define MG_LIST_REGIONS "world/maps/regions"
#define MG_LIST_PLACES "world/maps/places"
#define MG_LIST_GATES "world/maps/gates"

extern const MgRecordType mg_world_type;
extern const MgRecordType mg_map_type;
extern const MgRecordType mg_region_type;
extern const MgRecordType mg_place_type;
extern const MgRecordType mg_gate_type;
extern const MgRecordType mg_ground_type;
extern const MgRecordType mg_obstacle_type;
extern const MgRecordType mg_mask_type;
extern const MgRecordType mg_landscape_type;

G_END_DECLS
