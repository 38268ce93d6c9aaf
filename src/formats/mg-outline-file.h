/* The files of outlines and packs.
 *
 * The name is for messages. Notices, an array of strings or NULL, gets a line for whatever is
 * read but not understood. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

#define MG_OUTLINE_SUFFIX ".macguffin"
#define MG_PACK_SUFFIX ".macguffin-pack"
#define MG_FORMAT_VERSION 1

MgOutline *mg_outline_read (GBytes *bytes, const char *name, GPtrArray *notices, GError **error);
GBytes *mg_outline_write (const MgOutline *outline);

MgRecord *mg_pack_read (GBytes *bytes, const char *name, GPtrArray *notices, GError **error);
GBytes *mg_pack_write (const MgRecord *pack);

G_END_DECLS
