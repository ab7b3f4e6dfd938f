// The model as a linear program over a small core of links, with the cuts that are in use. It is all floating
// point, and proves nothing.
//
// A cut is handed to the LP as it stands or less the flow rows of the nodes on its smaller side, whichever has
// fewer entries, and the duals are turned back into multiples of the constraints themselves.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "order/branch_and_cut/certificate.hpp"
#include "order/branch_and_cut/lp.hpp"
#include "order/branch_and_cut/point.hpp"

namespace lootpath::order::proof {

class Relaxation {
public:
    struct Column {
        Var var;
        Standing standing;
    };

    /// Enough to come back to a solved program.
    struct Snapshot {
        std::vector<Column> columns;
        /// The rows after the model's own.
        std::vector<SharedConstraint> cuts;
        std::vector<Standing> row_standings;
    };

    /// It starts with the few shortest links at each node.
    Relaxation(const Model& model, Budget& budget);

    Lp::Outcome solve(const Box& box, Work work);
    void forget_basis();
    /// About the least cost of a solution on the core.
    double objective() const;
    const Point& point() const { return point_; }
    std::vector<Multiple> duals() const;
    std::vector<Multiple> ray(bool surely);
    /// How far the objective rises if each variable is rounded down, and up.
    std::vector<std::array<double, 2>> probe(std::span<const Var> vars, int pivots, double cutoff);

    /// Adds the links that would lower the certificate's bound most, and says how many.
    int add_links(const Certificate& certificate, const Box& box, std::span<const Var> live);
    void add_cuts(std::vector<Constraint> cuts);
    /// Drops the cuts that have been slack for `solves` in a row.
    void drop_idle_cuts(int solves);
    /// Drops the links that are ruled out, and the dearest of the unused ones. The program must be as solved.
    void drop_idle_links(const Box& box);

    Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);
    std::int64_t bytes() const;

private:
    struct Row {
        SharedConstraint constraint;
        Standing standing = Standing::basic;
        int idle_solves = 0;
        /// The rest is worked out again whenever the columns change.
        bool is_written = false;
        std::vector<LpEntry> entries{};
        std::vector<Node> less_flow_into{};
        double scale = 1;
    };
    struct CoreLink {
        Link link;
        int column;
    };

    void choose_first_links();
    void find_usual_time();
    void weigh_prizes(const Box& box);
    void index_columns();
    void write(Row& row);
    void write_flow(Row& row);
    void write_term(Var var, double weight);
    void read_solution();
    std::vector<Multiple> multiples(std::span<const double> duals, double factor) const;
    double lp_cost(Var var) const;

    const Model& model_;
    Budget& budget_;
    Lp lp_;
    std::vector<Column> columns_;
    std::vector<Row> rows_;
    Point point_;

    bool is_indexed_ = false;
    std::vector<int> column_of_;
    std::vector<Var> indexed_;
    std::vector<std::vector<CoreLink>> links_at_;
    /// Scratch, for the row that is being written.
    std::vector<char> inside_;
    std::vector<double> weights_;
    std::vector<int> written_;

    /// Of the variables that are not links.
    std::vector<double> prize_costs_;
    double usual_time_ = 1;
    double cost_scale_ = 1;
    double cost_offset_ = 0;
    /// When the aim is value, a tick costs this little, so that the LP prefers short routes even with time to
    /// spare.
    double tick_cost_ = 1;
};

}  // namespace lootpath::order::proof
