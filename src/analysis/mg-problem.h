/* A problem that a check found, with its place and perhaps its fix. It owns all its parts. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

typedef enum
{
  MG_SEVERITY_ERROR,
  MG_SEVERITY_WARNING,
  MG_SEVERITY_HINT,
} MgSeverity;

typedef struct _MgProblem MgProblem;

typedef void (*MgFixFunc) (MgBuilder *builder, const char *const *paths);

struct _MgProblem
{
  MgSeverity severity;
  const char *code; /* for scripts, such as "dead-end"; static */
  char *message;
  GPtrArray *paths;      /* where it is, NULL-terminated */
  GPtrArray *order;      /* the ids of the puzzles that lead there, or NULL */
  const char *fix_label; /* NULL if there is no fix; static */
  MgFixFunc fix;
  GPtrArray *fix_paths; /* what the fix works on */
};

/* Appends a problem to an array that frees them, and returns it. */
MgProblem *mg_problems_add (GPtrArray *problems,
                            MgSeverity severity,
                            const char *code,
                            const char *format,
                            ...) G_GNUC_PRINTF (4, 5);
void mg_problem_free (MgProblem *self);

/* Both take the path. */
void mg_problem_add_path (MgProblem *self, char *path);
void mg_problem_add_fix (MgProblem *self, const char *label, MgFixFunc fix, char *path);

void mg_problem_apply_fix (const MgProblem *self, MgBuilder *builder);

G_END_DECLS
