/* A box that shows a part of a document, which it is given as its "document" property. */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

#define MG_TYPE_PANEL (mg_panel_get_type ())

G_DECLARE_DERIVABLE_TYPE (MgPanel, mg_panel, MG, PANEL, GtkBox)

struct _MgPanelClass
{
  GtkBoxClass parent_class;

  /* Called once, when the panel has its document. May be NULL. */
  void (*set_up) (MgPanel *self);

  /* As for mg_document_watch(). May be NULL. */
  MgChange watched;
  MgWatchFunc changed;
};

MgDocument *mg_panel_get_document (gpointer self);

typedef GtkWidget *(*MgRowFunc) (gpointer user_data);

/* Adds or removes rows at the end of a list until it has that many. Rows that stay keep the focus,
 * and cost no layout unless their words change. */
void mg_list_box_resize (GtkListBox *list, guint n_rows, MgRowFunc make_row, gpointer user_data);

/* Opens a menu at a point of a widget in the panel. The widget has the focus afterwards. */
void mg_panel_show_menu (gpointer self, GMenuModel *menu, GtkWidget *widget, double x, double y);

G_END_DECLS
