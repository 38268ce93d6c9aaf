/* The story so far, set like a page of a book and scrolled to its end. */

#pragma once

#include "analysis/mg-story.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_TRANSCRIPT (mg_transcript_get_type ())

G_DECLARE_FINAL_TYPE (MgTranscript, mg_transcript, MG, TRANSCRIPT, AdwBin)

/* The title may be NULL; the beats are MgBeat. */
void mg_transcript_show (MgTranscript *self, const char *title, const GPtrArray *beats);

G_END_DECLS
