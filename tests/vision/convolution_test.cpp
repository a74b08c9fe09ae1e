#include "vision/networks/convolution.hpp"

#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

using vision::Convolution;
using vision::FeatureMap;

FeatureMap random_map(cv::Size size, int count, cv::RNG& random) {
    FeatureMap map;
    map.reshape(size, count);
    cv::Mat values = map.inside().reshape(1);
    random.fill(values, cv::RNG::UNIFORM, -1, 1);
    return map;
}

/// One filter's sum at one pixel, as the definition has it.
float plain_sum(const Convolution::Shape& shape, const float* weights, const FeatureMap& from, cv::Point pixel) {
    const cv::Point corner = pixel * shape.stride - cv::Point(1, 1) * ((shape.kernel - shape.stride) / 2);
    float sum = 0;
    for (int i = 0; i < shape.weights(); ++i) {
        const cv::Point at = corner + cv::Point(i / shape.inputs % shape.kernel, i / shape.inputs / shape.kernel);
        if (cv::Rect({}, from.size()).contains(at)) sum += weights[i] * from.at(at.x, at.y)[i % shape.inputs];
    }
    return sum;
}

TEST(Convolution, AgreesWithItsDefinitionAtAnySize) {
    cv::RNG random(1);
    FeatureMap to;
    for (const Convolution::Shape shape :
         {Convolution::Shape{3, 32, 6, 4, 1, -1}, {5, 9, 3, 1, 1, -1}, {7, 5, 1, 1, 2, -1}, {4, 17, 2, 2, 1, -1}}) {
        for (const cv::Size size : {cv::Size(7, 5), cv::Size(1, 1), cv::Size(2, 6)}) {
            const int side = shape.enlargement;
            const FeatureMap from = random_map(size * shape.stride, shape.inputs, random);
            const FeatureMap joined = random_map(size * side, shape.outputs, random);
            std::vector<float> weights(shape.filters() * shape.weights());
            std::vector<float> biases(shape.filters());
            random.fill(weights, cv::RNG::UNIFORM, -1, 1);
            random.fill(biases, cv::RNG::UNIFORM, -1, 1);
            Convolution(shape, weights, biases, -0.5F).apply(from, &joined, to);

            ASSERT_EQ(to.size(), size * side);
            for (int i = 0; i < to.size().area() * shape.outputs; ++i) {
                const int output = i % shape.outputs;
                const int x = i / shape.outputs % to.size().width;
                const int y = i / shape.outputs / to.size().width;
                const int filter = (y % side * side + x % side) * shape.outputs + output;
                const float sum = plain_sum(shape, &weights[filter * shape.weights()], from, {x / side, y / side});
                ASSERT_NEAR(to.at(x, y)[output], std::max(sum + biases[filter], -0.5F) + joined.at(x, y)[output], 1e-4);
            }
        }
    }
}

}  // namespace
}  // namespace kiroku::test
