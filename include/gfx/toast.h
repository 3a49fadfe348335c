// Short messages that appear over any screen and fade by themselves.
#ifndef GFX_TOAST_H
#define GFX_TOAST_H

#include "gfx/canvas.h"

typedef enum {
    TOAST_INFO,
    TOAST_GOOD,
    TOAST_BAD,
} ToastKind;

typedef enum {
    TOASTS_AT_FOOT, // over a page's tip and hints, which hides none of its controls
    TOASTS_AT_TOP,
} ToastPlace;

enum {
    MAX_TOASTS = 3, // a further one pushes the oldest out
    TOAST_SIZE = 512,
};

typedef struct {
    ToastKind kind;
    int64_t until_ms;
    char text[TOAST_SIZE];
} Toast;

// Starts as {0}.
typedef struct {
    int32_t count;
    Toast items[MAX_TOASTS];
} Toasts;

// A longer text stays longer. One that is showing already is only prolonged.
void toasts_add(Toasts *toasts, ToastKind kind, const char *text, int64_t now_ms);
void toasts_draw(const Toasts *toasts, Canvas *canvas, ToastPlace place, int64_t now_ms);

#endif
