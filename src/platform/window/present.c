// A canvas onto the window's own surface. There are no textures, so there are none to lose to
// fullscreen or the lock screen, and no wait for the display.
#include "base/fixed.h"
#include "internal.h"

SDL_Surface *window_measure(Window *window) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    SDL_GetWindowSize(window->handle, &window->points.x, &window->points.y);
    window->points = (Point){max_i32(window->points.x, 1), max_i32(window->points.y, 1)};
    const Point pixels = surface != NULL ? (Point){surface->w, surface->h} : window->points;
    if (pixels.x != window->pixels.x || pixels.y != window->pixels.y) {
        window->pixels = pixels;
        window->viewport = viewport_fit(pixels.x, pixels.y);
        window->repaint = true;
    }
    return surface;
}

// Returns the part of the surface that it wrote.
static SDL_Rect copy_box(const Frame *frame, Box box, SDL_Surface *surface, Box grid) {
    const Box to = box_overlap(box_moved(box, grid.x, grid.y), (Box){0, 0, surface->w, surface->h});
    if (box_is_empty(to)) {
        return (SDL_Rect){0, 0, 1, 1};
    }
    const Colour *from = frame->pixels + (ptrdiff_t)(to.y - grid.y) * frame->width + to.x - grid.x;
    uint8_t *target = (uint8_t *)surface->pixels + (ptrdiff_t)to.y * surface->pitch +
                      (ptrdiff_t)to.x * surface->format->BytesPerPixel;
    // The pixels are opaque, so for the usual surface without alpha this is a plain copy.
    const Uint32 format = surface->format->format;
    SDL_ConvertPixels(to.width, to.height,
                      format == SDL_PIXELFORMAT_RGB888 ? format : SDL_PIXELFORMAT_ARGB8888, from,
                      frame->width * (int)sizeof(Colour), format, target, surface->pitch);
    return (SDL_Rect){to.x, to.y, to.width, to.height};
}

void window_present(Window *window, const Canvas *canvas) {
    SDL_Surface *surface = window->hidden ? NULL : window_measure(window);
    const Frame *frame =
        surface == NULL ? NULL : composer_compose(window->composer, canvas, window->viewport.cell);
    if (frame == NULL) {
        return;
    }
    SDL_Rect changed[CANVAS_ROWS];
    int32_t count = 0;
    if (window->repaint) {
        window->repaint = false;
        SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0));
        copy_box(frame, (Box){0, 0, frame->width, frame->height}, surface, window->viewport.box);
        changed[count++] = (SDL_Rect){0, 0, surface->w, surface->h};
    } else {
        for (; count < frame->changed_count; count++) {
            changed[count] = copy_box(frame, frame->changed[count], surface, window->viewport.box);
        }
    }
    if (count > 0) {
        relief_expect_block(&window->relief);
        window->repaint = SDL_UpdateWindowSurfaceRects(window->handle, changed, count) != 0;
        relief_end_block(&window->relief);
    }
}
