#include "config.h"

#include "analysis/mg-problem.h"

static GPtrArray *
new_paths (void)
{
  return g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

MgProblem *
mg_problems_add (GPtrArray *problems,
                 MgSeverity severity,
                 const char *code,
                 const char *format,
                 ...)
{
  MgProblem *self = g_new0 (MgProblem, 1);
  va_list arguments;

  self->severity = severity;
  self->code = code;
  self->paths = new_paths ();
  self->fix_paths = new_paths ();

  va_start (arguments, format);
  self->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_ptr_array_add (problems, self);

  return self;
}

void
mg_problem_free (MgProblem *self)
{
  g_free (self->message);
  g_ptr_array_unref (self->paths);
  g_ptr_array_unref (self->fix_paths);
  g_clear_pointer (&self->order, g_ptr_array_unref);
  g_free (self);
}

void
mg_problem_add_path (MgProblem *self, char *path)
{
  g_ptr_array_add (self->paths, path);
}

void
mg_problem_add_fix (MgProblem *self, const char *label, MgFixFunc fix, char *path)
{
  self->fix_label = label;
  self->fix = fix;
  g_ptr_array_add (self->fix_paths, path);
}

void
mg_problem_apply_fix (const MgProblem *self, MgBuilder *builder)
{
  g_return_if_fail (self->fix != NULL);

  self->fix (builder, (const char *const *) self->fix_paths->pdata);
}
