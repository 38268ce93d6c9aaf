/* The forms of the outline, of puzzles and of links, whose rows are put in order by hand. */

#include "config.h"

#include "app/inspector/mg-forms.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/inspector/mg-record-rows.h"
#include "app/script/mg-dialogue-section.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-variable-rows.h"
#include "model/mg-pins.h"

#define MEMBERS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static void
list_world (MgSubject *outline, const char *member, GPtrArray *keys)
{
  if (mg_record_count (mg_subject_get_record (outline), member) > 0)
    g_ptr_array_add (keys, g_strdup (member));
}

static GtkWidget *
make_world_row (MgSubject *outline, const char *member, const char *path)
{
  return mg_record_row_new (mg_subject_get_document (outline), path, _ ("Maps and stages"));
}

void
mg_form_build_outline (GtkBox *form, MgSubject *subject)
{
  static const MgRowSource world_source = { list_world, make_world_row };
  g_autoptr (MgSubject) growth = mg_subject_new_child (subject, "growth", NULL);
  MgSection *world = mg_section_new (subject, NULL);
  MgSection *section;

  mg_form_add_members (form, subject, NULL, MEMBERS ("title", "notes"));
  mg_form_add_members (form, subject, _ ("Chart"), MEMBERS ("goal", "flow", "seed"));

  section = mg_form_add_members (form, growth, _ ("Growth"), NULL);
  gtk_box_append (GTK_BOX (section),
                  mg_caption_new (_ ("What Fill grows the chart to. Width is how many puzzles are "
                                     "open side by side."),
                                  "dim-label"));

  mg_section_follow (world, &world_source, "world", NULL);
  gtk_box_append (form, GTK_WIDGET (world));
}

void
mg_form_build_link (GtkBox *form, MgSubject *subject)
{
  MgDocument *document = mg_subject_get_document (subject);
  const MgRecord *link = mg_subject_get_record (subject);
  g_autofree char *give_path = mg_link_dup_port_path (link, "gives");
  g_autofree char *need_path = mg_link_dup_port_path (link, "needs");
  g_autofree char *from = mg_path_dup_parent (give_path);
  g_autofree char *to = mg_path_dup_parent (need_path);
  g_autoptr (MgSubject) give = mg_subject_new (document, give_path);
  g_autoptr (MgSubject) need = mg_subject_new (document, need_path);
  MgSection *giver = mg_section_new (give, _ ("Given By"));
  MgSection *taker = mg_section_new (need, _ ("Needed By"));
  MgSection *drawing = mg_section_new (subject, _ ("Drawing"));

  mg_form_add_members (form, give, NULL, MEMBERS ("item"));

  mg_section_add_action (giver, mg_link_end_button_new (subject, "gives"));
  mg_section_add_row (giver, mg_record_row_new (document, from, NULL));
  mg_section_add_members (giver, MEMBERS ("domain", "count"));
  gtk_box_append (form, GTK_WIDGET (giver));

  mg_section_add_action (taker, mg_link_end_button_new (subject, "needs"));
  mg_section_add_row (taker, mg_record_row_new (document, to, NULL));
  mg_section_add_members (taker, MEMBERS ("domain", "count", "keep", "reveals"));
  gtk_box_append (form, GTK_WIDGET (taker));

  mg_section_add_row (drawing, mg_member_row_new_full (subject, "route", _ ("Route"), 0));
  mg_section_add_row (drawing, mg_member_row_new_full (subject, "label", _ ("Label’s Box"), 0));
  gtk_box_append (form, GTK_WIDGET (drawing));
}

void
mg_form_build_puzzles (GtkBox *form, MgSubject *subject)
{
  mg_form_add_members (form, subject, NULL, MEMBERS ("act", "kind", "optional", "tags", "color"));
  mg_form_add_members (form, subject, NULL, MEMBERS ("template", "setting", "place"));
}

void
mg_form_build_puzzle (GtkBox *form, MgSubject *subject)
{
  mg_form_add_members (form, subject, NULL, MEMBERS ("title", "template", "act"));
  gtk_box_append (form, mg_ports_section_new (subject, "needs"));
  gtk_box_append (form, mg_ports_section_new (subject, "gives"));
  gtk_box_append (form, mg_variables_section_new (subject));
}

void
mg_form_build_dialogue (GtkBox *form, MgSubject *subject)
{
  gtk_box_append (form, mg_dialogue_section_new (subject));
}

static gboolean
is_pinned_goal (MgSubject *puzzle)
{
  const MgOutline *outline = mg_document_get_outline (mg_subject_get_document (puzzle));

  return g_strcmp0 (mg_record_get_pinned_text (outline, "goal"),
                    mg_path_get_id (mg_subject_get_path (puzzle), "puzzles")) == 0;
}

static void
refresh_goal (gpointer toggle, MgChange what)
{
  gtk_switch_set_active (toggle, is_pinned_goal (g_object_get_data (toggle, "puzzle")));
}

static void
on_goal_toggled (GtkSwitch *toggle, GParamSpec *pspec, MgSubject *puzzle)
{
  g_autoptr (MgBuilder) builder = NULL;

  if (gtk_switch_get_active (toggle) == is_pinned_goal (puzzle))
    return;

  builder = mg_subject_edit (puzzle);
  if (gtk_switch_get_active (toggle))
    mg_builder_pin_text (builder, "", "goal",
                         mg_path_get_id (mg_subject_get_path (puzzle), "puzzles"));
  else
    mg_builder_clear (builder, "", "goal");
  mg_subject_commit (puzzle, builder, _ ("Change Goal"), NULL);
}

/* The goal is a member of the outline, so no table gives a puzzle this row. */
static GtkWidget *
new_goal_row (MgSubject *puzzle)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Pin as the Goal"),
                                    "activatable-widget", toggle, NULL);

  g_object_set_data_full (G_OBJECT (toggle), "puzzle", g_object_ref (puzzle), g_object_unref);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (on_goal_toggled), puzzle);
  mg_document_watch (mg_subject_get_document (puzzle), toggle, MG_CHANGE_OUTLINE, refresh_goal);
  adw_action_row_add_suffix (row, toggle);

  return GTK_WIDGET (row);
}

void
mg_form_build_details (GtkBox *form, MgSubject *subject)
{
  mg_section_add_row (mg_form_add_members (form, subject, NULL, MEMBERS ("kind", "optional")),
                      new_goal_row (subject));
  mg_form_add_members (form, subject, NULL, MEMBERS ("tags", "color", "notes"));
  mg_form_add_members (form, subject, NULL, MEMBERS ("setting", "place", "position"));
}
