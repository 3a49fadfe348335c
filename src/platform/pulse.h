// SDL 2.26 crashes on starting its audio while PulseAudio has no output, so we ask the server
// first.
#ifndef PLATFORM_PULSE_H
#define PLATFORM_PULSE_H

#include <stdbool.h>

// False also where there is no such server, or SDL has been told to use something else.
bool pulse_lacks_output(void);

#endif
