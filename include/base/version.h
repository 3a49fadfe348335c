#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define GAME_VERSION "1.1.0"

#endif
