#include "config.h"

#include "app/library/mg-library-page-private.h"

#include <glib/gi18n.h>

#include "app/library/mg-library-forms.h"
#include "app/mg-application.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"

G_DEFINE_FINAL_TYPE (MgLibraryPage, mg_library_page, GTK_TYPE_BOX)

enum
{
  PROP_DOCUMENT = 1,
};

static const struct
{
  const char *list, *label, *addition;
} shelves[MG_N_SHELVES] = {
  { "items", N_ ("Items"), N_ ("New Item") },
  { "templates", N_ ("Templates"), N_ ("New Template") },
  { "obstacles", N_ ("Obstacles"), N_ ("New Obstacle") },
  { "tags", N_ ("Tags"), N_ ("New Tag") },
  { "packs", N_ ("Packs") },
};

const char *
mg_library_page_get_list (MgLibraryPage *self)
{
  return shelves[self->shelf].list;
}

static char *
describe_origin (MgLibraryPage *self, const char *id)
{
  const char *list = mg_library_page_get_list (self);
  const MgRecord *pack = mg_find_pack_with (self->document, list, id);
  const char *title = pack != NULL ? mg_record_get_text (pack, "title") : NULL;
  const MgRecord *entry;

  if (pack != NULL && title == NULL)
    title = _ ("Untitled");

  if (self->shelf == MG_SHELF_TAGS)
    return pack != NULL ? g_strdup_printf (_ ("A tag of the pack “%s”"), title)
                        : g_strdup (_ ("Your own"));

  entry = mg_record_find (mg_document_get_outline (self->document), list, id);
  if (entry != NULL && !mg_record_is_generated (entry))
    return pack != NULL ? g_strdup_printf (_ ("#%s · Your copy, from the pack “%s”"), id, title)
                        : g_strdup_printf (_ ("#%s · Your own"), id);

  return pack != NULL ? g_strdup_printf (
                          _ ("#%s · From the pack “%s”; an edit makes your own copy"), id, title)
                      : g_strdup_printf (_ ("#%s · Made by Fill; an edit makes it your own"), id);
}

static void
update_heading (MgLibraryPage *self)
{
  const char *id = self->chosen[self->shelf];
  const MgRecord *record = self->subject != NULL ? mg_subject_get_record (self->subject) : NULL;
  g_autofree char *title = NULL;
  g_autofree char *origin = NULL;

  gtk_stack_set_visible_child_name (self->detail, record != NULL ? "form" : "empty");
  if (record == NULL)
    return;

  if (self->shelf == MG_SHELF_PACKS)
    {
      title = g_strdup (_ ("Packs"));
      origin = g_strdup (_ ("What Fill may draw on, besides your own entries"));
    }
  else
    {
      title =
        self->shelf == MG_SHELF_TAGS ? g_strdup (id) : mg_name_record (self->document, record);
      origin = describe_origin (self, id);
    }

  mg_label_show (self->title, title);
  mg_label_show (self->origin, origin);
  mg_library_page_update_commands (self);
}

static void
build_form (MgLibraryPage *self)
{
  const char *id = self->chosen[self->shelf];
  GtkBox *form = mg_form_new ();
  g_autofree char *path = self->shelf < MG_SHELF_TAGS && id != NULL
                            ? mg_path_new (mg_library_page_get_list (self), id, NULL)
                            : g_strdup ("");

  g_clear_object (&self->subject);
  if (id != NULL || self->shelf == MG_SHELF_PACKS)
    self->subject = mg_subject_new (self->document, path);

  if (self->shelf == MG_SHELF_PACKS)
    mg_form_build_packs (form, self->subject);
  else if (id != NULL && self->shelf == MG_SHELF_TAGS)
    mg_form_build_tag (form, self->subject, id);
  else if (id != NULL)
    mg_form_build_entry (form, self->subject);

  mg_widget_close_popovers (self->viewport);
  gtk_viewport_set_child (self->viewport, g_object_new (ADW_TYPE_CLAMP, "child", form, NULL));
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0);
  update_heading (self);
}

static void
choose (MgLibraryPage *self, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->chosen[self->shelf]);
  self->chosen[self->shelf] = copy;
}

static void
on_selected (MgLibraryPage *self, MgOffer *offer)
{
  if (g_strcmp0 (offer->id, self->chosen[self->shelf]) == 0)
    return;

  choose (self, offer->id);
  build_form (self);
}

static void
on_activated (MgLibraryPage *self)
{
  if (mg_offer_list_get_selected (self->list) == NULL)
    mg_offer_list_step (self->list, 0);
  if (mg_offer_list_count (self->list) > 0)
    gtk_widget_child_focus (GTK_WIDGET (self->viewport), GTK_DIR_TAB_FORWARD);
}

static void
show_list (MgLibraryPage *self)
{
  if (self->index == NULL)
    return;

  mg_offer_list_show (self->list, mg_shelf_index_get_offers (self->index),
                      gtk_editable_get_text (GTK_EDITABLE (self->search)), NULL);
  mg_offer_list_select (self->list, self->chosen[self->shelf]);
  gtk_widget_set_visible (self->nothing, mg_offer_list_count (self->list) == 0);
}

static void
turn_to_shelf (MgLibraryPage *self, MgShelf shelf)
{
  GPtrArray *offers;

  self->shelf = shelf;
  g_clear_pointer (&self->index, mg_shelf_index_free);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_list_box_select_row (self->shelves,
                           gtk_list_box_get_row_at_index (self->shelves, (int) shelf));
  gtk_widget_set_visible (self->browser, shelf != MG_SHELF_PACKS);
  gtk_widget_set_visible (self->import_button, shelf == MG_SHELF_ITEMS);

  if (shelf != MG_SHELF_PACKS)
    {
      self->index = mg_shelf_index_new (self->document, shelves[shelf].list);
      offers = mg_shelf_index_get_offers (self->index);
      if (self->chosen[shelf] == NULL && offers->len > 0)
        choose (self, MG_OFFER (offers->pdata[0])->id);

      gtk_widget_set_tooltip_text (GTK_WIDGET (self->new_button), _ (shelves[shelf].addition));
      mg_widget_set_name (self->new_button, _ (shelves[shelf].addition));
    }

  show_list (self);
  build_form (self);
}

void
mg_library_page_show (MgLibraryPage *self, MgShelf shelf, const char *id)
{
  self->shelf = shelf;
  choose (self, id);
  turn_to_shelf (self, shelf);
}

static void
on_shelf_selected (MgLibraryPage *self, GtkListBoxRow *row)
{
  if (row != NULL && self->document != NULL &&
      gtk_list_box_row_get_index (row) != (int) self->shelf)
    turn_to_shelf (self, (MgShelf) gtk_list_box_row_get_index (row));
}

static void
on_document_changed (gpointer widget, MgChange what)
{
  MgLibraryPage *self = widget;

  if (self->index == NULL && self->subject == NULL)
    turn_to_shelf (self, self->shelf);
  else if (self->index != NULL && mg_shelf_index_update (self->index))
    show_list (self);
  update_heading (self);
}

static void
on_reveal (MgLibraryPage *self, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);

  for (MgShelf shelf = 0; shelf < MG_SHELF_TAGS; shelf++)
    if (g_strcmp0 (steps[0], shelves[shelf].list) == 0 && steps[1] != NULL)
      {
        mg_library_page_show (self, shelf, steps[1]);
        mg_form_unfold (GTK_WIDGET (self->viewport), path);
      }
}

static gboolean
focus_search (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_grab_focus (widget);
}

static gboolean
mg_library_page_grab_focus (GtkWidget *widget)
{
  MgLibraryPage *self = MG_LIBRARY_PAGE (widget);

  return gtk_widget_grab_focus (self->shelf != MG_SHELF_PACKS
                                  ? self->search
                                  : GTK_WIDGET (gtk_list_box_get_selected_row (self->shelves)));
}

static void
mg_library_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MgLibraryPage *self = MG_LIBRARY_PAGE (object);

  self->document = g_value_dup_object (value);
  mg_document_watch (self->document, self, MG_CHANGE_OUTLINE | MG_CHANGE_PACKS,
                     on_document_changed);
  g_signal_connect_object (self->document, "reveal", G_CALLBACK (on_reveal), self,
                           G_CONNECT_SWAPPED);
}

static void
mg_library_page_dispose (GObject *object)
{
  MgLibraryPage *self = MG_LIBRARY_PAGE (object);

  for (MgShelf shelf = 0; shelf < MG_N_SHELVES; shelf++)
    g_clear_pointer (&self->chosen[shelf], g_free);
  g_clear_pointer (&self->index, mg_shelf_index_free);
  g_clear_object (&self->subject);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (mg_library_page_parent_class)->dispose (object);
}

static void
mg_library_page_class_init (MgLibraryPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_library_page_set_property;
  object_class->dispose = mg_library_page_dispose;
  widget_class->grab_focus = mg_library_page_grab_focus;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MG_TYPE_OFFER_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/library/mg-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, shelves);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, browser);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, search);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, import_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, nothing);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, list);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, detail);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, origin);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, viewport);
  gtk_widget_class_bind_template_callback (widget_class, on_shelf_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
  mg_library_page_bind_commands (widget_class);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, focus_search, NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mg_library_page_init (MgLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (MgShelf shelf = 0; shelf < MG_N_SHELVES; shelf++)
    gtk_list_box_append (
      self->shelves,
      g_object_new (GTK_TYPE_LABEL, "label", _ (shelves[shelf].label), "xalign", 0.0, NULL));

  mg_offer_list_steer_from (self->list, self->search);
  mg_library_page_init_commands (self);
}
