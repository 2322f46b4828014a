import { BarChart } from '@mantine/charts';
import { Box, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RemovalReason } from '../generated/graphql.ts';
import { REASONS } from '../postings/removal-parts.tsx';
import { formatCount } from '../ui/format.ts';
import type { Bar } from './periods.ts';

export default function RemovalChart({ bars }: { bars: Bar[] }): ReactNode {
  const series = (Object.keys(REASONS) as RemovalReason[])
    .map((name) => ({ name, ...REASONS[name], total: bars.reduce((sum, bar) => sum + (bar[name] ?? 0), 0) }))
    .filter(({ total }) => total > 0);
  return (
    <Box p="lg">
      <BarChart
        h={220}
        type="stacked"
        data={bars}
        dataKey="label"
        series={series}
        valueFormatter={formatCount}
        tickLine="none"
        textColor="var(--muted)"
        gridColor="var(--line)"
        strokeDasharray="0"
        xAxisProps={{ minTickGap: 36 }}
        yAxisProps={{ allowDecimals: false, width: 'auto' }}
        barChartProps={{ title: 'Removals over time, by reason', barCategoryGap: '18%' }}
      />
      <Group gap="4px 20px" mt="md" fz="xs">
        {series.map(({ name, label, color, total }) => (
          <Group key={name} gap={6} mih={24}>
            <span className="dot" style={{ color }} />
            <Link href={`/removals?reason=${name}`} className="link">
              {label}
            </Link>
            <Box c="dimmed">{formatCount(total)}</Box>
          </Group>
        ))}
      </Group>
    </Box>
  );
}
