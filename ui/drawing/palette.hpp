#pragma once

#include "ui/drawing/canvas.hpp"

namespace kiroku::ui::palette {

inline constexpr Ink night = Ink::hex(0x1d2127);
inline constexpr Ink slate = Ink::hex(0x39414c);
inline constexpr Ink paper = Ink::hex(0xffffff);
inline constexpr Ink mist = Ink::hex(0xb4bcc8);
inline constexpr Ink wood = Ink::hex(0xe2b669);
inline constexpr Ink lines = Ink::hex(0x6b5020);
inline constexpr Ink pencil = Ink::hex(0x707070);
inline constexpr Ink black = Ink::hex(0x101010);
inline constexpr Ink red = Ink::hex(0xd2232a);
inline constexpr Ink amber = Ink::hex(0xffc233);
inline constexpr Ink blue = Ink::hex(0x1668dc);
inline constexpr Ink green = Ink::hex(0x17753f);

}  // namespace kiroku::ui::palette
