#include "config.h"

#include "app/widgets/mg-provenance.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "generate/fill/mg-fill.h"

#define EXPLANATION_CHARS 36

/* The values that Fill chooses. */
static const struct
{
  const MgRecordType *type;
  const char *member;
  gboolean can_reroll;
} choices[] = {
  { &mg_puzzle_type, "template", TRUE }, { &mg_puzzle_type, "vars", TRUE },
  { &mg_puzzle_type, "act", FALSE },     { &mg_puzzle_type, "setting", FALSE },
  { &mg_give_type, "item", TRUE },       { &mg_give_type, "slot", FALSE },
  { &mg_need_type, "slot", FALSE },      { &mg_item_type, "vars", TRUE },
  { &mg_act_type, "title", TRUE },       { &mg_act_type, "setting", TRUE },
};

struct _MgProvenance
{
  GtkBox parent_instance;

  MgSubject *subject;
  const char *member;
  char *key, *name;
  guint choice;
};

G_DEFINE_FINAL_TYPE (MgProvenance, mg_provenance, GTK_TYPE_BOX)

static MgOutline *
reroll (MgJob *job, GError **error)
{
  char *const *value = job->data;

  return mg_fill_reroll_value (job->outline, job->packs, value[0], value[1], value[2],
                               job->cancellable, error);
}

static void
on_reroll (MgProvenance *self)
{
  const char *value[] = { mg_subject_get_path (self->subject), self->member, self->key, NULL };
  g_autofree char *label = g_strdup_printf (_ ("Reroll %s"), self->name);

  mg_document_run (mg_subject_get_document (self->subject), label, reroll,
                   g_strdupv ((char **) value), (GDestroyNotify) g_strfreev);
}

static void
add_fact (GtkBox *box, const char *heading, const char *text)
{
  GtkWidget *fact = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (fact), mg_caption_new (heading, "dim-label"));
  gtk_box_append (GTK_BOX (fact), g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                "max-width-chars", EXPLANATION_CHARS, "lines", 8,
                                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, fact);
}

static GtkWidget *
make_explanation (gpointer data)
{
  MgProvenance *self = data;
  MgDocument *document = mg_subject_get_document (self->subject);
  g_autoptr (MgDecision) decision =
    mg_fill_explain (mg_document_get_outline (document), mg_document_get_packs (document),
                     mg_subject_get_path (self->subject), self->member, self->key);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));

  gtk_widget_add_css_class (GTK_WIDGET (box), "explanation");
  if (decision != NULL)
    {
      g_autofree char *seed = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", decision->seed);

      add_fact (box, _ ("Result"), decision->result);
      add_fact (box, _ ("Generator"), decision->generator);
      add_fact (box, _ ("Chosen From"), decision->inputs);
      add_fact (box, _ ("Seed"), seed);
    }
  else
    add_fact (box, self->name, _ ("Fill has no record of choosing this value."));

  return g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
}

static void
add_buttons (MgProvenance *self)
{
  /* Translators: %s is the label of a field, such as “Template”, or the name of a variable. */
  g_autofree char *question = g_strdup_printf (_ ("Why This %s?"), self->name);
  g_autofree char *command = g_strdup_printf (_ ("Reroll %s"), self->name);
  GtkWidget *button = mg_row_menu_button_new ("mg-why-symbolic", _ ("Why This?"));

  mg_widget_set_name (button, question);
  mg_menu_button_set_popover_func (GTK_MENU_BUTTON (button), make_explanation, self);
  gtk_box_append (GTK_BOX (self), button);

  if (!choices[self->choice].can_reroll)
    return;

  button = mg_row_button_new ("mg-dice-symbolic", command);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_reroll), self);
  gtk_box_append (GTK_BOX (self), button);
}

static void
mg_provenance_finalize (GObject *object)
{
  MgProvenance *self = MG_PROVENANCE (object);

  g_clear_object (&self->subject);
  g_free (self->key);
  g_free (self->name);

  G_OBJECT_CLASS (mg_provenance_parent_class)->finalize (object);
}

static void
mg_provenance_class_init (MgProvenanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_provenance_finalize;
}

static void
mg_provenance_init (MgProvenance *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "provenance");
}

MgProvenance *
mg_provenance_new (MgSubject *subject, const char *member, const char *key, const char *name)
{
  MgProvenance *self;

  g_return_val_if_fail (MG_IS_SUBJECT (subject) && member != NULL, NULL);

  self = g_object_new (MG_TYPE_PROVENANCE, NULL);
  self->subject = g_object_ref (subject);
  self->member = member;
  self->key = g_strdup (key);
  self->name = g_strdup (name);
  self->choice = MG_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (choices) && !mg_subject_is_several (subject); i++)
    if (choices[i].type == mg_subject_get_record_type (subject) &&
        g_str_equal (choices[i].member, member))
      self->choice = i;

  return self;
}

void
mg_provenance_set_generated (MgProvenance *self, gboolean generated)
{
  g_return_if_fail (MG_IS_PROVENANCE (self));

  generated = generated && self->choice != MG_NONE;
  if (generated && gtk_widget_get_first_child (GTK_WIDGET (self)) == NULL)
    add_buttons (self);
  gtk_widget_set_visible (GTK_WIDGET (self), generated);
}
