/* An outline being edited: its history, all that is worked out from it, and what pages share.
 *
 * Getters return what the document owns, never NULL unless they say so, and valid until the next
 * change; take a reference to keep one. Widgets hold paths and ids.
 *
 * The outline changes at once on a commit. The adventure follows once the chart is arranged: within
 * the commit for a small outline, and from a worker thread for a large one. The report follows the
 * adventure, always later. So an index is good only in the adventure that it came from, and the
 * adventure may still lack a puzzle that the outline has.
 *
 * Signals:
 *   changed (MgChange what)                          see also mg_document_watch()
 *   reveal (const char *path)                        the page in view scrolls there
 *   edit-requested (const char *path, const char *member)   the inspector focuses that field
 *   finish-typing ()                                 a field that holds text back commits it
 *   show-pane (const char *name), toast (const char *text),
 *   refused (const char *label, const char *message) for the window */

#pragma once

#include "analysis/mg-report.h"
#include "model/mg-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  MG_CHANGE_OUTLINE = 1 << 0, /* the library with it */
  MG_CHANGE_ADVENTURE = 1 << 1,
  MG_CHANGE_REPORT = 1 << 2,
  MG_CHANGE_PACKS = 1 << 3,
  MG_CHANGE_SELECTION = 1 << 4,
  MG_CHANGE_DIMMED = 1 << 5,
  MG_CHANGE_PLAY = 1 << 6,
  MG_CHANGE_STATUS = 1 << 7, /* whether it is modified or busy, and the job that runs */
} MgChange;

#define MG_TYPE_DOCUMENT (mg_document_get_type ())

G_DECLARE_FINAL_TYPE (MgDocument, mg_document, MG, DOCUMENT, GObject)

/* Arranges and analyses before it returns, on any thread. With no packs, it loads them. */
MgDocument *mg_document_new (const MgOutline *outline, GPtrArray *packs);

MgOutline *mg_document_get_outline (MgDocument *self);
MgAdventure *mg_document_get_adventure (MgDocument *self);
MgReport *mg_document_get_report (MgDocument *self);
GPtrArray *mg_document_get_packs (MgDocument *self);
/* Made when it is first asked for after a change. */
MgLibrary *mg_document_get_library (MgDocument *self);
/* Whether the adventure is that of the present outline. */
gboolean mg_document_is_settled (MgDocument *self);
/* For when a pack's file has changed; a change of the outline's "packs" is noticed anyway. */
void mg_document_reload_packs (MgDocument *self);

typedef void (*MgWatchFunc) (gpointer widget, MgChange what);

/* Calls back on those changes while the widget is mapped. When it is mapped, it gets one call for
 * all that it missed, and for the whole mask the first time. The watch ends with the widget. */
void mg_document_watch (MgDocument *self, gpointer widget, MgChange mask, MgWatchFunc func);

/* Editing */

/* Returns a new builder of the present outline. */
MgBuilder *mg_document_edit (MgDocument *self);
/* Seals the builder, which stays the caller's, and makes it the outline as one undo step unless
 * nothing differs. A sealed outline will do too. The label reads like a menu item: "Add Puzzle".
 * Commits in a row with the same merge key, which may be NULL, are one step. */
void
mg_document_commit (MgDocument *self, MgBuilder *builder, const char *label, const char *merge_key);
/* The same for what follows from the latest step, which it becomes a part of. */
void mg_document_amend (MgDocument *self, MgBuilder *builder);
/* Makes the next commit a step of its own, as a change of the selection does. */
void mg_document_end_merge (MgDocument *self);
/* Gets what is half typed into the outline, before that is saved, closed or handed to a job. */
void mg_document_finish_typing (MgDocument *self);

/* NULL if there is no such step. */
const char *mg_document_get_undo_label (MgDocument *self);
const char *mg_document_get_redo_label (MgDocument *self);
void mg_document_undo (MgDocument *self);
void mg_document_redo (MgDocument *self);

gboolean mg_document_is_modified (MgDocument *self);
/* Names the outline that the file holds; NULL if no file holds one. */
void mg_document_set_saved (MgDocument *self, const MgOutline *outline);

/* The selection: paths of records of any kind. What an edit removes leaves it first. */

const char *const *mg_document_get_selection (MgDocument *self);
guint mg_document_count_selected (MgDocument *self);
/* Takes constant time. */
gboolean mg_document_is_selected (MgDocument *self, const char *path);
gboolean mg_document_has_selected_puzzles (MgDocument *self);
/* The ids of the selected puzzles. */
GStrv mg_document_dup_selected_puzzles (MgDocument *self);
/* With NULL, these three select nothing. */
void mg_document_set_selection (MgDocument *self, const char *const *paths);
void mg_document_select (MgDocument *self, const char *path);
void mg_document_select_puzzles (MgDocument *self, const char *const *ids);
void mg_document_toggle_selected (MgDocument *self, const char *path);

/* Requests from one part of the window to another */

/* Brings a page that can show the record to the front, and the record into view. It leaves the
 * selection alone. */
void mg_document_reveal (MgDocument *self, const char *path);
/* Selects the record, opens the inspector and puts the cursor in a member such as "title". */
void mg_document_request_edit (MgDocument *self, const char *path, const char *member);
/* "chart", "world", "stages", "library", "play", "sidebar" or "inspector". */
void mg_document_show_pane (MgDocument *self, const char *name);
/* Plain text, never markup. */
void mg_document_toast (MgDocument *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* How puzzles are shown, which is neither saved nor undone */

typedef enum
{
  MG_PLAY_STATE_NONE, /* nobody is playing */
  MG_PLAY_STATE_UNMET,
  MG_PLAY_STATE_MET,
  MG_PLAY_STATE_SOLVABLE,
  MG_PLAY_STATE_SOLVED,
  MG_PLAY_STATE_BLOCKED,
} MgPlayState;

/* Dims every puzzle whose id is not in the set, which it takes; NULL dims none. */
void mg_document_set_lit (MgDocument *self, GHashTable *puzzle_ids);
gboolean mg_document_is_dimmed (MgDocument *self, const char *puzzle_id);

/* Takes a table from ids to GUINT_TO_POINTER (MgPlayState), in which a puzzle that is left out is
 * unmet; NULL ends play. */
void mg_document_set_play_states (MgDocument *self, GHashTable *states);
gboolean mg_document_is_playing (MgDocument *self);
MgPlayState mg_document_get_play_state (MgDocument *self, const char *puzzle_id);

/* Jobs: edits that are worked out on a worker thread */

typedef struct
{
  MgOutline *outline;
  GPtrArray *packs;
  GCancellable *cancellable;
  gpointer data;       /* to be read only, as the job may run again */
  GPtrArray *notices;  /* add strings, to be shown on success */
  GPtrArray *culprits; /* add paths, to be selected on failure */
} MgJob;

/* Returns a new reference to the next outline, or NULL and an error. */
typedef MgOutline *(*MgJobFunc) (MgJob *job, GError **error);

/* Runs a job after those before it, with progress and a way to cancel. Its result is arranged and
 * committed under the label; if the outline was edited meanwhile, the job runs again instead. A
 * failure is shown with its message. */
void mg_document_run (MgDocument *self,
                      const char *label,
                      MgJobFunc func,
                      gpointer data,
                      GDestroyNotify free_data);
/* The label of the job that runs, or NULL. */
const char *mg_document_get_job_label (MgDocument *self);
void mg_document_cancel_jobs (MgDocument *self);

G_END_DECLS
