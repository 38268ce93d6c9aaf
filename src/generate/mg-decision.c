#include "config.h"

#include "generate/mg-decision.h"

static char *
dup_on_one_line (const char *text)
{
  return g_strdelimit (g_strdup (text), "\t\r\n", ' ');
}

MgDecision *
mg_decision_new (const char *path,
                 const char *member,
                 const char *generator,
                 const char *inputs,
                 MgSeed seed,
                 const char *result)
{
  MgDecision *self = g_new (MgDecision, 1);

  self->path = g_strdup (path);
  self->member = dup_on_one_line (member);
  self->generator = g_strdup (generator);
  self->inputs = dup_on_one_line (inputs);
  self->seed = seed;
  self->result = dup_on_one_line (result);

  return self;
}

void
mg_decision_free (MgDecision *self)
{
  if (self == NULL)
    return;

  g_free (self->path);
  g_free (self->member);
  g_free (self->generator);
  g_free (self->inputs);
  g_free (self->result);
  g_free (self);
}

char *
mg_decisions_to_text (const GPtrArray *decisions)
{
  GString *text = g_string_new ("object\tmember\tgenerator\tinputs\tseed\tresult\n");

  for (guint i = 0; decisions != NULL && i < decisions->len; i++)
    {
      const MgDecision *decision = g_ptr_array_index (decisions, i);

      g_string_append_printf (text, "%s\t%s\t%s\t%s\t%016" G_GINT64_MODIFIER "x\t%s\n",
                              decision->path, decision->member, decision->generator,
                              decision->inputs, decision->seed, decision->result);
    }

  return g_string_free (text, FALSE);
}
