/* A choice that a named generator made: what the log lists, and what answers “Why this?”. */

#pragma once

#include "model/mg-random.h"

G_BEGIN_DECLS

/* It owns its strings. */
typedef struct
{
  char *path;      /* of the object */
  char *member;    /* "template", "item", "vars.pond", ... */
  char *generator; /* "pick", "glue", "grow", ... */
  char *inputs;    /* what it chose from, on one line */
  MgSeed seed;     /* where its chain of draws starts */
  char *result;
} MgDecision;

MgDecision *mg_decision_new (const char *path,
                             const char *member,
                             const char *generator,
                             const char *inputs,
                             MgSeed seed,
                             const char *result);
void mg_decision_free (MgDecision *self);

/* An array of MgDecision as text: a heading, then a line of tab-separated columns for each. */
char *mg_decisions_to_text (const GPtrArray *decisions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDecision, mg_decision_free)

G_END_DECLS
