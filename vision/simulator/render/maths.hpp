#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kiroku::sim {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float degree = pi / 180;

struct Vec2 {
    float x = 0;
    float y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
};

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    [[nodiscard]] Vec2 flat() const { return {x, y}; }

    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
    friend Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
};

/// Linear light or reflectance: red, green and blue in x, y and z.
using Rgb = Vec3;

inline Rgb grey(float level) {
    return {level, level, level};
}
inline Vec3 lifted(Vec2 at, float height) {
    return {at.x, at.y, height};
}
inline float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline float length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline Vec3 unit(Vec3 a) {
    return a * (1 / std::sqrt(dot(a, a)));
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Vec2 heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}
inline Vec2 across(Vec2 a) {
    return {-a.y, a.x};
}
inline float luminance(Rgb colour) {
    return dot(colour, {0.25F, 0.62F, 0.13F});
}
inline float saturate(float x) {
    return std::min(std::max(x, 0.F), 1.F);
}
inline float squared(float x) {
    return x * x;
}

/// `at` measured along and across a unit `axis`.
inline Vec2 along(Vec2 axis, Vec2 at) {
    return {dot(at, axis), dot(at, across(axis))};
}

template <typename T>
T mix(T from, T to, float share) {
    return from + (to - from) * share;
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
inline float ramp(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// How much of a pixel `footprint` wide is covered by a shape whose edge is `depth` beyond the pixel's centre.
inline float cover(float depth, float footprint) {
    return saturate(depth / footprint + 0.5F);
}

/// The same for a line `width` wide whose middle is `distance` away.
inline float cover_line(float distance, float width, float footprint) {
    return cover(width / 2 - distance, footprint) - cover(-width / 2 - distance, footprint);
}

}  // namespace kiroku::sim
