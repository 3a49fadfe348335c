#include "support/picture_file.h"

#include <stdio.h>

bool picture_file_write(const Frame *frame, const char *path) {
    FILE *file = frame != NULL ? fopen(path, "wb") : NULL;
    if (file == NULL) {
        return false;
    }
    fprintf(file, "P6 %d %d 255\n", (int)frame->width, (int)frame->height);
    for (int32_t i = 0; i < frame->width * frame->height; i++) {
        const Colour pixel = frame->pixels[i];
        const uint8_t rgb[] = {(uint8_t)(pixel >> 16U), (uint8_t)(pixel >> 8U), (uint8_t)pixel};
        fwrite(rgb, 1, sizeof rgb, file);
    }
    return fclose(file) == 0;
}
