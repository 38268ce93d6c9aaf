#include "config.h"

#include "app/sidebar/mg-puzzle-commands.h"

#include "app/sidebar/mg-act-edits.h"
#include "app/widgets/mg-names.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"

#include <glib/gi18n.h>

/* The index of the act that a path names, or that its puzzle is in; else MG_NONE. */
static guint
find_act (const MgOutline *outline, const char *path)
{
  const MgRecord *record = path != NULL ? mg_outline_lookup (outline, path) : NULL;
  const char *id = record != NULL ? mg_path_get_id (path, "acts") : NULL;

  if (record != NULL && mg_path_get_id (path, "puzzles") != NULL)
    id = mg_record_get_text (record, "act");

  return id != NULL ? mg_record_index (outline, "acts", id) : MG_NONE;
}

static const char *
get_act_id (const MgOutline *outline, guint act)
{
  return act != MG_NONE ? mg_record_get_id (mg_record_nth (outline, "acts", act)) : NULL;
}

/* NULL unless the selection is one act. */
static const char *
get_selected_act (MgDocument *document)
{
  const char *path = mg_document_get_selection (document)[0];

  return mg_document_count_selected (document) == 1 && mg_path_get_id (path, "acts") != NULL ? path
                                                                                             : NULL;
}

static void
add_act (MgDocument *document, GVariant *takes_selection)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);
  g_autofree char *title = g_strdup_printf (_ ("Act %u"), mg_record_count (builder, "acts") + 1);
  g_autofree char *id = mg_builder_add_act (builder, title);
  g_autofree char *path = mg_path_new ("acts", id, NULL);
  g_auto (GStrv) puzzles = mg_document_dup_selected_puzzles (document);

  if (g_variant_get_boolean (takes_selection))
    mg_builder_move_to_act (builder, (const char *const *) puzzles, id);
  mg_document_commit (document, builder, _ ("Add Act"), NULL);
  mg_document_request_edit (document, path, "title");
}

static void
move_to_act (MgDocument *document, GVariant *act_path)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);
  g_auto (GStrv) puzzles = mg_document_dup_selected_puzzles (document);
  guint act = find_act (builder, g_variant_get_string (act_path, NULL));

  mg_builder_move_to_act (builder, (const char *const *) puzzles, get_act_id (builder, act));
  mg_document_commit (document, builder, _ ("Move to Act"), NULL);
}

static void
reorder (MgDocument *document, guint from, guint to)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);

  if (from == MG_NONE || to >= mg_record_count (builder, "acts") || from == to)
    return;

  mg_builder_move_act (builder, from, to);
  mg_document_commit (document, builder, _ ("Reorder Acts"), NULL);
}

static void
shift_act (MgDocument *document, GVariant *offset)
{
  guint act = find_act (mg_document_get_outline (document), get_selected_act (document));

  reorder (document, act, act + g_variant_get_int32 (offset));
}

static void
drop (MgDocument *document, GVariant *paths)
{
  const MgOutline *outline = mg_document_get_outline (document);
  g_autoptr (GVariant) target = g_variant_get_child_value (paths, 1);
  guint act = find_act (outline, g_variant_get_string (target, NULL));
  const char *dragged;

  g_variant_get_child (paths, 0, "&s", &dragged);
  if (mg_path_get_id (dragged, "acts") != NULL)
    {
      reorder (document, find_act (outline, dragged),
               MIN (act, mg_record_count (outline, "acts") - 1));
      return;
    }

  if (!mg_document_is_selected (document, dragged))
    mg_document_select (document, dragged);
  move_to_act (document, target);
}

static void
set_collapsed (MgDocument *document, const char *path, gboolean collapsed)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);

  if (collapsed)
    mg_builder_pin (builder, path, "collapsed", g_variant_new_boolean (TRUE));
  else
    mg_builder_clear (builder, path, "collapsed");
  mg_document_commit (document, builder, collapsed ? _ ("Collapse Act") : _ ("Expand Act"), NULL);
}

static gboolean
is_collapsed (MgDocument *document, const char *path)
{
  const MgRecord *act = mg_outline_lookup (mg_document_get_outline (document), path);

  return act != NULL && mg_record_get_boolean (act, "collapsed");
}

static void
toggle (MgDocument *document, GVariant *act_path)
{
  const char *path = g_variant_get_string (act_path, NULL);

  if (mg_path_get_id (path, "acts") != NULL)
    set_collapsed (document, path, !is_collapsed (document, path));
}

static void
collapse (MgDocument *document, GVariant *collapsed)
{
  g_autofree char *path = g_strdup (get_selected_act (document));

  if (path != NULL)
    set_collapsed (document, path, g_variant_get_boolean (collapsed));
}

static void
select_members (MgDocument *document, GVariant *parameter)
{
  const MgAdventure *adventure = mg_document_get_adventure (document);
  guint act = find_act (adventure->outline, get_selected_act (document));
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (adventure->puzzles[i].act == act)
      g_ptr_array_add (ids, (char *) adventure->puzzles[i].id);

  mg_document_select_puzzles (document, (const char *const *) ids->pdata);
}

static void
edit (MgDocument *document, GVariant *member)
{
  if (mg_document_count_selected (document) == 1)
    mg_document_request_edit (document, mg_document_get_selection (document)[0],
                              g_variant_get_string (member, NULL));
}

static void
delete_selection (MgDocument *document, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);
  const char *label = get_selected_act (document) != NULL ? _ ("Delete Act") : _ ("Delete");

  mg_builder_delete (builder, mg_document_get_selection (document));
  mg_document_commit (document, builder, label, NULL);
}

static const struct
{
  const char *name, *parameter_type;
  void (*run) (MgDocument *document, GVariant *parameter);
} commands[] = {
  { "puzzles.add-act", "b", add_act },
  { "puzzles.move-to-act", "s", move_to_act },
  { "puzzles.shift-act", "i", shift_act },
  { "puzzles.drop", "(ss)", drop },
  { "puzzles.toggle", "s", toggle },
  { "puzzles.collapse", "b", collapse },
  { "puzzles.select-members", NULL, select_members },
  { "puzzles.edit", "s", edit },
  { "puzzles.delete", NULL, delete_selection },
};

static void
run_command (GtkWidget *panel, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      commands[i].run (mg_panel_get_document (panel), parameter);
}

void
mg_puzzle_commands_install (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, commands[i].parameter_type,
                                     run_command);
}

/* The menu owns the section. */
static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));

  return section;
}

static void
fill_act_menu (GMenu *menu, MgDocument *document, const char *path)
{
  const MgOutline *outline = mg_document_get_outline (document);
  guint act = find_act (outline, path);
  GMenu *looks = add_section (menu), *order = add_section (menu);

  g_menu_append (looks, _ ("_Rename…"), "puzzles.edit::title");
  g_menu_append (looks, _ ("C_olor…"), "puzzles.edit::color");
  g_menu_append (looks, _ ("_Setting…"), "puzzles.edit::setting");

  if (act > 0)
    g_menu_append (order, _ ("Move _Earlier"), "puzzles.shift-act(-1)");
  if (act + 1 < mg_record_count (outline, "acts"))
    g_menu_append (order, _ ("Move _Later"), "puzzles.shift-act(1)");
  if (is_collapsed (document, path))
    g_menu_append (order, _ ("E_xpand"), "puzzles.collapse(false)");
  else
    g_menu_append (order, _ ("_Collapse"), "puzzles.collapse(true)");
  g_menu_append (order, _ ("Select Its _Puzzles"), "puzzles.select-members");

  g_menu_append (add_section (menu), _ ("_Delete Act"), "puzzles.delete");
}

static void
fill_puzzle_menu (GMenu *menu, MgDocument *document)
{
  const MgOutline *outline = mg_document_get_outline (document);
  g_autoptr (GMenu) acts = g_menu_new ();
  GMenu *others;

  for (guint i = 0; i < mg_record_count (outline, "acts"); i++)
    {
      g_autofree char *name = mg_name_record (document, mg_record_nth (outline, "acts", i));
      g_autofree char *path = mg_path_new ("acts", get_act_id (outline, i), NULL);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "puzzles.move-to-act", "s", path);
      g_menu_append_item (acts, item);
    }
  others = add_section (acts);
  g_menu_append (others, _ ("_New Act"), "puzzles.add-act(true)");
  g_menu_append (others, _ ("N_o Act"), "puzzles.move-to-act('')");

  if (mg_document_count_selected (document) == 1)
    g_menu_append (menu, _ ("_Rename…"), "puzzles.edit::title");
  g_menu_append_submenu (menu, _ ("_Move to Act"), G_MENU_MODEL (acts));
  g_menu_append (add_section (menu), _ ("_Delete"), "puzzles.delete");
}

GMenuModel *
mg_puzzle_commands_build_menu (MgDocument *document)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (get_selected_act (document) != NULL)
    fill_act_menu (menu, document, get_selected_act (document));
  else if (mg_document_has_selected_puzzles (document))
    fill_puzzle_menu (menu, document);
  else
    return NULL;

  return G_MENU_MODEL (g_steal_pointer (&menu));
}
