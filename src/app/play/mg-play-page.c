#include "config.h"

#include "app/play/mg-play-page.h"

void
mg_play_page_follow_order (MgDocument *document, const GPtrArray *order)
{
  mg_document_show_pane (document, "play");
}
