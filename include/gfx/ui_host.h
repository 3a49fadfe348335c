// For whoever runs the passes of gfx/ui.h. Screens need none of this.
#ifndef GFX_UI_HOST_H
#define GFX_UI_HOST_H

#include "gfx/ui.h"

// What outlasts a change of screen.
typedef struct {
    Canvas *canvas;
    Clipboard clipboard;
    int64_t now_ms;
    Device device;
    Point pointer;
} UiShared;

// What a pass did, for its sound.
typedef enum {
    UI_NOTHING,
    UI_SILENT, // did something that makes no sound
    UI_MOVED,
    UI_PRESSED,
    UI_WENT_BACK,
    UI_REFUSED,
} UiOutcome;

// One for each screen, as it holds the focus. `shared` must outlive it. NULL when out of memory.
Ui *ui_create(UiShared *shared);
void ui_destroy(Ui *ui);

// Keeps `device` and `pointer` up to date. Call it with every event.
void ui_notice(UiShared *shared, const InputEvent *event);

// `event` is NULL for a pass that only draws. After a pass that did something, run one such before
// the next event, so that the event meets the page as it then is.
void ui_begin(Ui *ui, const InputEvent *event);
UiOutcome ui_end(Ui *ui);

// As the last pass left them. The hash tells one set of open dialogs from another.
TextNeed ui_text_need(const Ui *ui);
uint64_t ui_dialogs_hash(const Ui *ui);

#endif
