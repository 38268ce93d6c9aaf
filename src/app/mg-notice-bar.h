/* A message across the top of the page that stays until it is dismissed, and blocks nothing. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* All is plain text, and all but the text may be left out. */
typedef struct
{
  const char *heading;
  const char *text;
  gboolean grave;
  const char *button_label;
  const char *button_action;
} MgNotice;

#define MG_TYPE_NOTICE_BAR (mg_notice_bar_get_type ())

G_DECLARE_FINAL_TYPE (MgNoticeBar, mg_notice_bar, MG, NOTICE_BAR, AdwBin)

void mg_notice_bar_show (MgNoticeBar *self, const MgNotice *notice);

G_END_DECLS
