/* The commands in the inspector's heading. */

#include "config.h"

#include "app/inspector/mg-inspector-private.h"

#include <glib/gi18n.h>

#include "model/mg-library-edits.h"

static const char *
get_id (MgInspector *self)
{
  return strrchr (mg_subject_get_path (self->subject), '/') + 1;
}

static void
go_back (MgInspector *self)
{
  g_autofree char *parent = mg_path_dup_parent (mg_subject_get_path (self->subject));

  mg_document_select (self->document, *parent != '\0' ? parent : NULL);
}

static void
delete_shown (MgInspector *self)
{
  mg_subject_delete (self->subject, _ ("Delete"));
}

static void
save_as_template (MgInspector *self)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *id = mg_builder_save_as_template (builder, get_id (self));
  g_autofree char *path = mg_path_new ("templates", id, NULL);

  mg_document_commit (self->document, builder, _ ("Save as Template"), NULL);
  mg_document_reveal (self->document, path);
}

static void
edit_template (MgInspector *self)
{
  g_autofree char *path =
    mg_path_new ("templates", mg_record_get_id (mg_subject_get_template (self->subject)), NULL);

  mg_document_reveal (self->document, path);
}

static const char *
find_link_item (MgInspector *self)
{
  const MgRecord *give = mg_link_find_port (mg_subject_get_record (self->subject),
                                            mg_document_get_outline (self->document), "gives");

  return give != NULL ? mg_record_get_text (give, "item") : NULL;
}

static void
edit_item (MgInspector *self)
{
  g_autofree char *path = mg_path_new ("items", find_link_item (self), NULL);

  mg_document_reveal (self->document, path);
}

static void
move_act (MgInspector *self, int step)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  guint index = mg_record_index (builder, "acts", get_id (self));

  mg_record_move (builder, "acts", index, index + step);
  mg_document_commit (self->document, builder, _ ("Move Act"), NULL);
}

static void
move_earlier (MgInspector *self)
{
  move_act (self, -1);
}

static void
move_later (MgInspector *self)
{
  move_act (self, 1);
}

static void
select_act_puzzles (MgInspector *self)
{
  const MgOutline *outline = mg_document_get_outline (self->document);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  for (guint i = 0; i < mg_record_count (outline, "puzzles"); i++)
    {
      const MgRecord *puzzle = mg_record_nth (outline, "puzzles", i);

      if (g_strcmp0 (mg_record_get_text (puzzle, "act"), get_id (self)) == 0)
        g_strv_builder_add (builder, mg_record_get_id (puzzle));
    }

  ids = g_strv_builder_end (builder);
  mg_document_select_puzzles (self->document, (const char *const *) ids);
}

static gboolean
is_not_outline (MgInspector *self)
{
  return *mg_subject_get_path (self->subject) != '\0';
}

static gboolean
has_template (MgInspector *self)
{
  return mg_subject_get_template (self->subject) != NULL;
}

static gboolean
has_item (MgInspector *self)
{
  return find_link_item (self) != NULL;
}

static gboolean
has_act_before (MgInspector *self)
{
  return mg_record_index (mg_document_get_outline (self->document), "acts", get_id (self)) > 0;
}

static gboolean
has_act_after (MgInspector *self)
{
  const MgOutline *outline = mg_document_get_outline (self->document);

  return mg_record_index (outline, "acts", get_id (self)) + 1 < mg_record_count (outline, "acts");
}

typedef struct
{
  const char *name;
  void (*run) (MgInspector *self);
  const MgRecordType *type; /* of the one record that it works on; NULL for any number of any */
  gboolean (*applies) (MgInspector *self);
} Command;

static const Command commands[] = {
  { "inspector.back", go_back, NULL, is_not_outline },
  { "inspector.delete", delete_shown, NULL, is_not_outline },
  { "inspector.save-as-template", save_as_template, &mg_puzzle_type },
  { "inspector.edit-template", edit_template, &mg_puzzle_type, has_template },
  { "inspector.edit-item", edit_item, &mg_link_type, has_item },
  { "inspector.move-earlier", move_earlier, &mg_act_type, has_act_before },
  { "inspector.move-later", move_later, &mg_act_type, has_act_after },
  { "inspector.select-puzzles", select_act_puzzles, &mg_act_type },
};

static gboolean
can_run (MgInspector *self, const Command *command)
{
  if (mg_subject_get_record (self->subject) == NULL)
    return FALSE;

  if (command->type != NULL && (command->type != mg_subject_get_record_type (self->subject) ||
                                mg_subject_is_several (self->subject)))
    return FALSE;

  return command->applies == NULL || command->applies (self);
}

static void
run_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name) && can_run (MG_INSPECTOR (widget), &commands[i]))
      commands[i].run (MG_INSPECTOR (widget));
}

void
mg_inspector_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, run_command);
}

void
mg_inspector_update_actions (MgInspector *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), commands[i].name,
                                   can_run (self, &commands[i]));
}
