/* The maps of an exported adventure. */

#pragma once

#include "formats/mg-json-writer.h"
#include "model/world/mg-world.h"

G_BEGIN_DECLS

/* Writes the member "maps" of the open object. */
void mg_export_write_maps (MgJsonWriter *json, const MgWorld *world);

G_END_DECLS
