/* The stages and the start, as the export that games read has them. */

#pragma once

#include "formats/mg-json-writer.h"
#include "model/mg-adventure.h"

G_BEGIN_DECLS

/* Writes the members "stages" and "start" into the object that is open. */
void mg_json_stages (MgJsonWriter *writer, const MgAdventure *adventure);

G_END_DECLS
