// What SDL leaves undone on X11. Apart from internal.h, as Xlib has a Window of its own.
#ifndef PLATFORM_WINDOW_X11_H
#define PLATFORM_WINDOW_X11_H

#include <SDL.h>

// On a desktop with no screensaver service, SDL 2.26 suspends the X server's own screensaver but
// never resumes it. This does nothing where it is not suspended.
void x11_resume_screensaver(SDL_Window *handle);

#endif
