// Composed frames as files, for the tools that take pictures.
#ifndef TESTS_SUPPORT_PICTURE_FILE_H
#define TESTS_SUPPORT_PICTURE_FILE_H

#include "gfx/composer.h"

// As a binary PPM. False if `frame` is NULL or the file cannot be written.
bool picture_file_write(const Frame *frame, const char *path);

#endif
