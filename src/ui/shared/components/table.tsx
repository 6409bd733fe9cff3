import type { ReactNode } from "react";

/** An empty heading leaves its cell blank. */
export const TableHead = ({ columns }: { columns: readonly string[] }) => (
  <thead>
    <tr>
      {columns.map((column) =>
        column ? (
          <th key={column} scope="col">
            {column}
          </th>
        ) : (
          <td key="blank" />
        ),
      )}
    </tr>
  </thead>
);

interface TableProps {
  columns: readonly string[];
  /** The first cell of each is its heading. */
  rows: readonly (readonly ReactNode[])[];
}

export const Table = ({ columns, rows }: TableProps) => (
  <table className="table">
    <TableHead columns={columns} />
    <tbody>
      {rows.map(([heading, ...cells], row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state
        <tr key={row}>
          <th scope="row">{heading}</th>
          {cells.map((cell, index) => (
            <td key={columns[index + 1]}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
