/* A puzzle's needs and gives, and within each the links that it has. */

#include "config.h"

#include "app/inspector/mg-record-rows.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-pin-toggle.h"
#include "app/widgets/mg-section.h"
#include "app/widgets/mg-summary-row.h"
#include "model/mg-edits.h"
#include "model/mg-text.h"

#define MOST_NAMES 3

G_DECLARE_FINAL_TYPE (MgPortRow, mg_port_row, MG, PORT_ROW, MgSummaryRow)

struct _MgPortRow
{
  MgSummaryRow parent_instance;

  GtkImage *state;
  GtkWidget *slot; /* made when it is unfolded */
};

G_DEFINE_FINAL_TYPE (MgPortRow, mg_port_row, MG_TYPE_SUMMARY_ROW)

static gboolean
is_need (MgSubject *port)
{
  return mg_subject_get_record_type (port) == &mg_need_type;
}

static const MgAdventure *
get_adventure (MgSubject *subject)
{
  return mg_document_get_adventure (mg_subject_get_document (subject));
}

static MgIndexes
get_links (MgSubject *port)
{
  const MgAdventure *adventure = get_adventure (port);
  guint index = mg_subject_locate (port, adventure);

  if (index == MG_NONE)
    return (MgIndexes){ 0 };

  return is_need (port) ? adventure->needs[index].links : adventure->gives[index].links;
}

static const char *
name_item (const MgAdventure *adventure, guint item)
{
  return item != MG_NONE ? adventure->items[item].name : _ ("Open Item");
}

/* Links */

static void
list_links (MgSubject *port, const char *detail, GPtrArray *keys)
{
  MgIndexes links = get_links (port);

  for (guint i = 0; i < links.len; i++)
    g_ptr_array_add (keys, g_strdup (get_adventure (port)->links[links.at[i]].id));
}

static void
on_unlink (GtkButton *button, MgSubject *link)
{
  mg_subject_delete (link, _ ("Remove Link"));
}

/* Copies are used up in the order of a need's links, which is their order in the outline. */
static void
on_prefer (GtkButton *button, MgSubject *link)
{
  g_autoptr (MgBuilder) builder = mg_subject_edit (link);
  const MgRecord *record = mg_subject_get_record (link);
  guint index = record != NULL ? mg_record_index (builder, "links", mg_record_get_id (record)) : 0;

  for (guint i = 0; i < index; i++)
    {
      const MgRecord *other = mg_record_nth (builder, "links", i);

      if (mg_link_find_port (other, builder, "needs") !=
          mg_link_find_port (record, builder, "needs"))
        continue;

      mg_record_move (builder, "links", index, i);
      mg_subject_commit (link, builder, _ ("Use Up First"), NULL);
      return;
    }
}

static GtkWidget *
add_link_button (GtkWidget *row,
                 MgSubject *link,
                 const char *icon_name,
                 const char *label,
                 GCallback callback)
{
  GtkWidget *button = mg_row_button_new (icon_name, label);

  g_signal_connect_data (button, "clicked", callback, g_object_ref (link),
                         (GClosureNotify) (GCallback) g_object_unref, 0);
  mg_summary_row_add_suffix (row, button);

  return button;
}

static GtkWidget *
make_link_row (MgSubject *port, const char *detail, const char *id)
{
  MgDocument *document = mg_subject_get_document (port);
  const MgRecord *record = mg_record_find (get_adventure (port)->outline, "links", id);
  g_autofree char *path = mg_path_new ("links", id, NULL);
  g_autofree char *other =
    mg_path_new ("puzzles", mg_record_get_text (record, is_need (port) ? "from" : "to"), NULL);
  g_autoptr (MgSubject) link = mg_subject_new (document, path);
  GtkWidget *row = mg_record_row_new (document, other, NULL);

  if (is_need (port))
    gtk_widget_add_css_class (
      add_link_button (row, link, "go-up-symbolic", _ ("Use Up First"), G_CALLBACK (on_prefer)),
      "promotion");
  add_link_button (row, link, "list-remove-symbolic", _ ("Remove Link"), G_CALLBACK (on_unlink));

  return row;
}

static void
on_link_picked (MgPicker *picker, const char *path, MgSubject *port)
{
  g_auto (GStrv) here = g_strsplit (mg_subject_get_path (port), "/", -1);
  g_auto (GStrv) there = g_strsplit (path, "/", -1);
  g_autoptr (MgBuilder) builder = mg_subject_edit (port);

  if (mg_subject_get_record (port) == NULL || mg_record_find (builder, "puzzles", there[0]) == NULL)
    return;

  g_free (is_need (port) ? mg_builder_link (builder, there[0], there[1], here[1], here[3])
                         : mg_builder_link (builder, here[1], here[3], there[0], there[1]));
  mg_subject_commit (port, builder, _ ("Add Link"), NULL);
}

static void
offer_port (GPtrArray *offers,
            const char *puzzle_id,
            const char *port_id,
            const char *title,
            char *detail)
{
  g_autofree char *path = mg_path_new (puzzle_id, port_id, NULL);

  g_ptr_array_add (offers, mg_offer_new (path, title, detail));
  g_free (detail);
}

/* Each other puzzle is offered for a port of its own, and then for each that it has already. */
static GtkWidget *
make_link_picker (gpointer port)
{
  const MgAdventure *adventure = get_adventure (port);
  g_autofree char *own = mg_path_dup_puzzle (mg_subject_get_path (port));
  GPtrArray *offers = mg_offers_new ();
  GtkWidget *picker;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      const MgPuzzle *puzzle = &adventure->puzzles[i];
      const char *title = mg_adventure_name_puzzle (adventure, i);

      if (g_str_equal (puzzle->id, own))
        continue;

      g_ptr_array_add (offers, mg_offer_new (puzzle->id, title, NULL));
      for (guint k = 0; is_need (port) && k < puzzle->n_gives; k++)
        {
          const MgGive *give = &adventure->gives[puzzle->first_give + k];

          offer_port (offers, puzzle->id, give->id, title,
                      /* Translators: under a puzzle's title; %s is the item that it gives. */

                      g_strdup_printf (_ ("Its %s"), give->item != MG_NONE
                                                       ? name_item (adventure, give->item)
                                                       : give->id));
        }
      for (guint k = 0; !is_need (port) && k < puzzle->n_needs; k++)
        {
          const MgNeed *need = &adventure->needs[puzzle->first_need + k];

          offer_port (offers, puzzle->id, need->id, title,
                      g_strdup_printf (_ ("For its need “%s”"), need->id));
        }
    }

  picker = mg_picker_new (offers, NULL);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_link_picked), port, 0);

  return picker;
}

static GtkWidget *
new_links_row (MgSubject *port)
{
  static const MgRowSource source = { list_links, make_link_row };
  MgSection *section = mg_section_new (port, is_need (port) ? _ ("Comes From") : _ ("Goes To"));
  GtkWidget *add = mg_row_menu_button_new (
    "list-add-symbolic", is_need (port) ? _ ("Add Source or Alternative") : _ ("Add Link"));

  mg_menu_button_set_popover_func (GTK_MENU_BUTTON (add), make_link_picker, port);
  mg_section_add_action (section, add);
  mg_section_follow (section, &source, NULL, NULL);

  return mg_plain_row_new (GTK_WIDGET (section));
}

/* Ports */

static char *
name_alternatives (const MgAdventure *adventure, MgIndexes links)
{
  char *text =
    g_strdup (name_item (adventure, links.len > 0 ? adventure->links[links.at[0]].item : MG_NONE));

  for (guint i = 1; i < MIN (links.len, MOST_NAMES + 1); i++)
    {
      g_autofree char *before = text;

      text = g_strdup_printf (
        /* Translators: items of which any will do. */
        _ ("%s or %s"), before,
        i < MOST_NAMES ? name_item (adventure, adventure->links[links.at[i]].item) : "…");
    }

  return text;
}

static char *
name_far_ends (const MgAdventure *adventure, MgIndexes links, gboolean of_need)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  if (links.len == 0)
    return g_strdup (of_need ? _ ("Nothing gives it yet") : _ ("Nothing needs it"));

  for (guint i = 0; i < links.len; i++)
    {
      const MgLink *link = &adventure->links[links.at[i]];

      g_ptr_array_add (
        names, (gpointer) mg_adventure_name_puzzle (adventure, of_need ? link->from : link->to));
    }
  list = mg_text_quote_list (names, MOST_NAMES);

  return of_need ? g_strdup_printf (_ ("From %s"), list) : g_strdup_printf (_ ("For %s"), list);
}

static MgState
find_item_state (const MgAdventure *adventure, MgIndexes links)
{
  MgState state = links.len > 0 ? MG_STATE_PINNED : MG_STATE_OPEN;

  for (guint i = 0; i < links.len; i++)
    state = MIN (state, adventure->gives[adventure->links[links.at[i]].give].state);

  return state;
}

/* While there is no item, a port goes by what it asks for. */
static char *
name_open_port (MgSubject *port, const MgRecord *record)
{
  g_autoptr (GVariant) inherited = mg_subject_dup_default (
    port, mg_record_type_find (mg_subject_get_record_type (port), "domain"));
  const char *domain = mg_record_get_text (record, "domain");

  if (domain == NULL && inherited != NULL)
    domain = g_variant_get_string (inherited, NULL);

  /* Translators: a need or a give with no item yet; %s is a domain such as “key & brass”. */
  return domain != NULL ? g_strdup_printf (_ ("Open: %s"), domain) : g_strdup (_ ("Open Item"));
}

static void
mg_port_row_refresh (MgSummaryRow *row, const MgRecord *record)
{
  MgPortRow *self = MG_PORT_ROW (row);
  MgSubject *port = mg_summary_row_get_subject (row);
  const MgAdventure *adventure = get_adventure (port);
  guint index = mg_subject_locate (port, adventure);
  const MgGive *give = index != MG_NONE && !is_need (port) ? &adventure->gives[index] : NULL;
  guint count = give != NULL ? give->count : index != MG_NONE ? adventure->needs[index].count : 1;
  MgIndexes links = get_links (port);
  MgState state = give != NULL ? give->state : find_item_state (adventure, links);
  g_autofree char *items = state == MG_STATE_OPEN && (give != NULL || links.len <= 1)
                             ? name_open_port (port, record)
                           : give != NULL ? g_strdup (name_item (adventure, give->item))
                                          : name_alternatives (adventure, links);
  g_autofree char *title = count > 1 ? g_strdup_printf ("%u × %s", count, items) : g_strdup (items);
  g_autofree char *ends = name_far_ends (adventure, links, is_need (port));

  mg_summary_row_set_text (self, title, ends);
  gtk_image_set_from_icon_name (self->state, mg_state_get_icon_name (state));
  if (self->slot != NULL)
    gtk_widget_set_visible (self->slot, mg_subject_get_template (port) != NULL);
}

static void
on_remove (MgSummaryRow *row)
{
  MgSubject *port = mg_summary_row_get_subject (row);

  mg_subject_delete (port, is_need (port) ? _ ("Remove Need") : _ ("Remove Give"));
}

static void
mg_port_row_unfold (MgSummaryRow *row)
{
  static const char *const need_members[] = { "domain", "count", "keep", "reveals", NULL };
  static const char *const give_members[] = { "item", "domain", "count", NULL };
  MgPortRow *self = MG_PORT_ROW (row);
  MgSubject *port = mg_summary_row_get_subject (row);

  for (const char *const *member = is_need (port) ? need_members : give_members; *member != NULL;
       member++)
    mg_summary_row_add_row (self, mg_member_row_new (port, *member));

  self->slot = mg_member_row_new (port, "slot");
  mg_summary_row_add_row (self, self->slot);
  mg_summary_row_add_row (self, new_links_row (port));
  mg_summary_row_add_removal (self, is_need (port) ? _ ("Remove Need") : _ ("Remove Give"),
                              G_CALLBACK (on_remove));
}

static void
mg_port_row_class_init (MgPortRowClass *klass)
{
  MG_SUMMARY_ROW_CLASS (klass)->refresh = mg_port_row_refresh;
  MG_SUMMARY_ROW_CLASS (klass)->unfold = mg_port_row_unfold;
}

static void
mg_port_row_init (MgPortRow *self)
{
  self->state = GTK_IMAGE (gtk_image_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->state), "item-state");
  mg_summary_row_add_suffix (self, GTK_WIDGET (self->state));
}

static GtkWidget *
make_port_row (MgSubject *puzzle, const char *side, const char *id)
{
  g_autoptr (MgSubject) port = mg_subject_new_child (puzzle, side, id);

  return mg_summary_row_new (mg_port_row_get_type (), port, NULL);
}

static void
add_port (MgSection *section, const char *side, const char *label)
{
  MgSubject *puzzle = mg_section_get_subject (section);
  g_autoptr (MgBuilder) builder = mg_subject_edit (puzzle);
  g_autofree char *id = NULL;
  GtkWidget *row;

  if (mg_subject_get_record (puzzle) == NULL)
    return;

  id =
    mg_builder_add_port (builder, mg_path_get_id (mg_subject_get_path (puzzle), "puzzles"), side);
  mg_subject_commit (puzzle, builder, label, NULL);

  row = mg_section_find_row (section, id);
  mg_summary_row_unfold (row);
  gtk_widget_grab_focus (row);
}

static void
on_add_need (MgSection *section)
{
  add_port (section, "needs", _ ("Add Need"));
}

static void
on_add_give (MgSection *section)
{
  add_port (section, "gives", _ ("Add Give"));
}

GtkWidget *
mg_ports_section_new (MgSubject *puzzle, const char *side)
{
  static const MgRowSource source = { mg_list_child_ids, make_port_row };
  gboolean needs = g_str_equal (side, "needs");
  MgSection *section = mg_section_new (puzzle, needs ? _ ("Needs") : _ ("Gives"));
  GtkWidget *add = mg_row_button_new ("list-add-symbolic", needs ? _ ("Add Need") : _ ("Add Give"));

  g_signal_connect_swapped (add, "clicked", G_CALLBACK (needs ? on_add_need : on_add_give),
                            section);
  mg_section_add_action (section, add);
  mg_section_follow (section, &source, side,
                     needs ? _ ("It can be solved from the start") : _ ("It gives nothing"));

  return GTK_WIDGET (section);
}
