/* Which port a link uses at one end. Two links that share a give carry one item, and two that
 * share a need are alternatives. */

#include "config.h"

#include "app/inspector/mg-record-rows.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "model/mg-edits.h"

typedef struct
{
  const char *side;
  const char *puzzle, *port; /* the link's members for this end */
  const char *change, *fresh;
} End;

static const End ends[] = {
  { "gives", "from", "give", N_ ("Use Another Give"), N_ ("A Give of Its Own") },
  { "needs", "to", "need", N_ ("Use Another Need"), N_ ("A Need of Its Own") },
};

/* Whether a link's give only repeats another give of its puzzle, and serves no other link. */
static gboolean
is_spare_copy (const MgOutline *outline, const MgRecord *link, const char *other_id)
{
  const char *from = mg_record_get_text (link, "from");
  const MgRecord *give = mg_link_find_port (link, outline, "gives");
  const MgRecord *other =
    mg_record_find (mg_record_find (outline, "puzzles", from), "gives", other_id);
  const char *item = give != NULL ? mg_record_get_text (give, "item") : NULL;

  if (item == NULL || other == NULL || g_strcmp0 (item, mg_record_get_text (other, "item")) != 0)
    return FALSE;

  for (guint i = 0; i < mg_record_count (outline, "links"); i++)
    {
      const MgRecord *sibling = mg_record_nth (outline, "links", i);

      if (sibling != link && mg_link_find_port (sibling, outline, "gives") == give)
        return FALSE;
    }

  return TRUE;
}

static void
on_picked (GObject *button, const char *port)
{
  MgSubject *subject = g_object_get_data (button, "link");
  const End *end = g_object_get_data (button, "end");
  g_autoptr (MgDocument) document = g_object_ref (mg_subject_get_document (subject));
  const MgRecord *link = mg_subject_get_record (subject);
  g_autoptr (MgBuilder) builder = mg_subject_edit (subject);
  g_autofree char *path = NULL;

  if (link == NULL || g_strcmp0 (port, mg_record_get_text (link, end->port)) == 0)
    return;

  path = mg_builder_link (builder, mg_record_get_text (link, "from"),
                          end == &ends[0] ? port : mg_record_get_text (link, "give"),
                          mg_record_get_text (link, "to"),
                          end == &ends[1] ? port : mg_record_get_text (link, "need"));
  mg_builder_delete (builder, mg_subject_get_paths (subject));
  if (end == &ends[0] && port != NULL &&
      is_spare_copy (mg_document_get_outline (document), link, port))
    {
      g_autofree char *spare = mg_link_dup_port_path (link, "gives");

      mg_builder_delete (builder, (const char *const[]){ spare, NULL });
    }
  mg_subject_commit (subject, builder, _ (end->change), NULL);
  mg_document_select (document, path);
}

static MgOffer *
offer_port (MgDocument *document, const MgRecord *port)
{
  const char *item =
    mg_record_get_record_type (port) == &mg_give_type ? mg_record_get_text (port, "item") : NULL;
  g_autofree char *name = item != NULL ? mg_name_reference (document, "items", item) : NULL;

  return name != NULL ? mg_offer_new (mg_record_get_id (port), name, mg_record_get_id (port))
                      : mg_offer_record (document, port);
}

static GtkWidget *
make_picker (gpointer button)
{
  MgSubject *subject = g_object_get_data (button, "link");
  const End *end = g_object_get_data (button, "end");
  MgDocument *document = mg_subject_get_document (subject);
  const MgRecord *link = mg_subject_get_record (subject);
  const MgRecord *puzzle;
  GPtrArray *offers;
  GtkWidget *picker;

  if (link == NULL)
    return NULL;

  puzzle = mg_record_find (mg_document_get_outline (document), "puzzles",
                           mg_record_get_text (link, end->puzzle));
  offers = mg_offers_new ();
  for (guint i = 0; i < mg_record_count (puzzle, end->side); i++)
    g_ptr_array_add (offers, offer_port (document, mg_record_nth (puzzle, end->side, i)));
  g_ptr_array_add (offers, mg_offer_new (NULL, _ (end->fresh), NULL));

  picker = mg_picker_new (offers, mg_record_get_text (link, end->port));
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_picked), button, G_CONNECT_SWAPPED);

  return picker;
}

GtkWidget *
mg_link_end_button_new (MgSubject *link, const char *side)
{
  const End *end = &ends[g_str_equal (side, ends[0].side) ? 0 : 1];
  GtkWidget *button =
    g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ (end->change), "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, "small-button");
  mg_widget_set_name (button, _ (end->change));
  g_object_set_data_full (G_OBJECT (button), "link", g_object_ref (link), g_object_unref);
  g_object_set_data (G_OBJECT (button), "end", (gpointer) end);
  mg_menu_button_set_popover_func (GTK_MENU_BUTTON (button), make_picker, button);

  return button;
}
