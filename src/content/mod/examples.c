// The mods of mods/, which are built into the programs.
#include <string.h>

#include "base/embedded.h"
#include "content/mod.h"

int32_t mod_examples(Mod *mods[MAX_MODS]) {
    const EmbeddedFile *file = embedded_mods.files;
    const EmbeddedFile *end = file + embedded_mods.count;
    int32_t count = 0;
    while (file < end && count < MAX_MODS) {
        const char *first = file->path;
        const size_t length = strcspn(first, "/");
        ModFile files[MAX_MOD_FILES];
        int32_t file_count = 0;
        for (; file < end && strncmp(file->path, first, length + 1) == 0; file++) {
            if (first[length] == '/' && file_count < MAX_MOD_FILES) {
                files[file_count++] = (ModFile){file->path + length + 1, file->bytes, file->size};
            }
        }
        mods[count] =
            mod_make(message_of("%.*s", (int)length, first).text, files, file_count, &(Faults){0});
        count += mods[count] != NULL;
    }
    return count;
}
