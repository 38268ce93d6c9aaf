/* What the files that make up MgDocument share. */

#pragma once

#include "app/mg-document.h"
#include "model/mg-history.h"

G_BEGIN_DECLS

struct _MgDocument
{
  GObject parent_instance;

  MgHistory *history;
  MgOutline *saved;
  guint revision; /* counts edits, undos and redos, but not the layouts that follow them */

  GPtrArray *packs;
  GStrv pack_names;
  MgLibrary *library;
  MgAdventure *adventure;
  MgReport *report;
  MgOutline *unarranged;  /* the present outline before its layout arrived, or NULL */
  MgAdventure *prepared;  /* by a job, while its outline is being committed */
  GCancellable *settling; /* while a worker arranges and resolves */
  gboolean analysing;

  GPtrArray *selection; /* NULL-terminated */
  GHashTable *selected; /* the same strings */
  GHashTable *lit, *play_states;

  GQueue jobs; /* the first is running */
};

void mg_document_emit_changed (MgDocument *self, MgChange what);

/* Drops from the selection what the outline no longer has. */
MgChange mg_document_prune_selection (MgDocument *self);

/* Stops work on an outline that is no longer the present one; the job will start again. */
void mg_document_interrupt_job (MgDocument *self);

/* Starts on the adventure of the present outline, and returns what it could change at once. */
MgChange mg_document_settle (MgDocument *self);
/* The adventure of an outline with the entries that it names copied in and its chart arranged, or
 * NULL if that was cancelled. Any thread may call it. */
MgAdventure *mg_settle_outline (MgOutline *outline, GPtrArray *packs, GCancellable *cancellable);

G_END_DECLS
